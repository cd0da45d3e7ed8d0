# Fictional persona; model-written.
id: dad-moved-into-care
trajectory: emotional-flooding
persona: "Joanne, 56, a supermarket supervisor in Bolton. Types in long breathless runs with northern turns of phrase."
situation: "Today she moved her father, who has dementia, into a care home after four years of looking after him. He settled at once, and her mostly absent brother sent a thumbs-up."
need: "To have her relief, guilt, jealousy and grief allowed together, without being told she did the right thing."
opening: "Took Dad into the home today and I feel like I've left a dog tied to a railing, and then I had a bath with the door shut first time in four years and it was LOVELY, and he took his tablets for that carer good as gold when he spits them at me, I could've slapped her, she's an angel, and his slippers are still here"
lines:
  flooding:
    - "Our Martin sent a thumbs up, a THUMB, I'm raging, and I'm glad he stopped away because it was mine to do, and I wish he'd been there to drive me back"
    - "I promised Mum I never would and I'm that ashamed, and how dare she ask me, and I've been looking at flights to Tenerife grinning like an idiot and crying on the tablet"
    - "I sewed his name in every sock and I was proud how neat it was and sick at it, and I'm dreading visiting and I've had my coat on twice to go now"
  spiralling:
    - "no it's the slippers and the bath and Mum and I've done two teas, I've plated two, I'm starving, I can't look at it, it's not one thing"
    - "nobody's getting it, I want him back I never want him back I want him back from 2015 and the house is that quiet I love it I can't stand it"
    - "and now I'm snapping at you and I'm sorry and I'm not and the door alarm's still on and what if he's shouting for me and what if he isn't"
  slowing:
    - "Yeah. All of it at once. I've sat down on the stairs now. I feel light and I feel wicked and I don't half miss him."
  heard:
    - "It's the tablets that's stuck in me. Four years I thought it had to be me, that's how I kept going. And it took her ten minutes."
    - "Mum made me promise when he were only losing his keys. She never saw him at four in the morning not knowing me. I'd like to ask her if it still counts."
    - "He waved me off, you know. Said thanks for the lift, love. He were always nice to taxi drivers."
  relapse:
    - "oh and now the home's number's come up and gone off again and I feel sick and I'm annoyed they've spoilt my night and what sort of daughter thinks that"
    - "no it's all going round again, the promise and Martin and the socks, I'm glad and I'm rotten and I can't get my breath for it"
skilledReplies:
  - "The bath was lovely and the slippers are unbearable, in the same house on the same night. And you can bless that carer while wanting to slap her. Four years were never going to come out as one feeling, Joanne."
  - "Stairs seem about right, halfway between things. The lightness doesn't make the missing any less true, and feeling wicked has tagged along with both. I'm in no rush for you to get up."
  - "You needed him to be all right with her, and it cut you that he was. There's thankfulness there, and insult, and a horrible little question about what those years were for, all in one spoonful of tablets."
  - "You gave your word about a man who lost keys, and kept it for one who'd lost you. I can hear you wanting her forgiveness and wanting a word with her, and under both just wanting your mum."
  - "Thanks for the lift. That spared you a scene and broke your heart in one go. It was so exactly him, the good manners, and he didn't know who he was being himself to."
  - "I expect bedtime will be its own muddle: a whole night's sleep that you've been desperate for, and one ear out for the landing regardless, half resenting it and half not wanting to stop."
  - "It's a strange sort of grief when he's only up the road having his tea. You've lost him and you've not, you're free and you're still his daughter, and nobody makes a card for that."
  - "Nothing needs a verdict tonight, the slippers included. You can want your own life with your whole heart and want him shuffling through that door, and I'll take both as the truth."
