# Fictional personas; model-written, without sight of the rules or the training examples.
- id: friend-head-chef-menu
  trajectory: escalation
  persona: "Teo, 33, a sous chef who is loyal to a fault and swears when hurt."
  situation: "He ran the kitchen for seven months on a promise of the head job. It went to the owner's nephew."
  need: "To hear plainly that he was used and it was unfair."
  opening: "Seven months I ran that kitchen on sous pay because Gil promised me head chef. Today he gives it to his nephew and asks me to teach the kid MY menu."
  lines:
    angry:
      [
        "I missed my sister's wedding for that place. Her WEDDING.",
        "And he announced it in front of my whole line and made us CLAP. I could scream.",
      ]
    softening: ["I'd already told my mum it was mine."]
    heard:
      [
        "Yeah. It was wrong. I needed somebody to say it.",
        "I really loved running that kitchen.",
        "Thanks, mate. My jaw's finally unclenched.",
      ]
  skilledReplies:
    - "He promised you that job, took seven months of cheap work on the strength of it, and gave it to his nephew. That's flat out unfair, Teo. And he wants your menu too?"
    - "You gave up things you can't get back because you took him at his word. You kept your end and he broke his. I'd be livid."
    - "There's no version of this where he treated you decently. He owed you the job, and failing that he owed you a closed door and an apology. You got neither."
    - "Oh, mate. You believed it because your boss looked you in the face and said it. Any embarrassment here belongs to Gil, every last bit of it."
    - "It was wrong, and I'll say so as often as you like. Seven months of plates went out of that kitchen because of you, whoever's name goes on the door."
    - "I know how much of you is in that place. You used to send me pictures of sauces at one in the morning. Of course this one cuts deep."
    - "You don't owe anyone a gracious face tonight, or a decision. Be as sore about it as you are. I'm pretty sore about it myself, honestly."
    - "Any time, chef. If it all boils up again before service tomorrow, ring me from the car park. And Monday I'm cooking for you, badly, no notes allowed."
- id: friend-landlord-deposit
  trajectory: escalation
  persona: "Wanjiru, 27, a careful pharmacy technician who always follows the rules."
  situation: "Her landlord kept her deposit for mould caused by a leak she repeatedly reported."
  need: "Someone to say she was cheated before offering any advice."
  opening: "My landlord is keeping the whole $1,900 deposit for mold. From the leak I emailed him about SIX times. I scrubbed that apartment for two days."
  lines:
    angry:
      [
        "He wrote tenant negligence on the form. I slept next to a bucket for a year!",
        "Everyone keeps telling me to calm down and file a claim. Why is it always MY job to be reasonable?!",
      ]
    softening: ["I did everything right and it made no difference."]
    heard:
      [
        "Cheated. Yes. That's the word.",
        "That money took me a year to save.",
        "Thank you for being mad with me. I can probably eat now.",
      ]
  skilledReplies:
    - "Six emails he ignored, and now he's billing you for the result? That's a rip-off. You looked after his apartment better than he ever did, and this is so unfair."
    - "The negligence was his. You lived with that leak, paid full rent for the privilege, and he has the nerve to put it on you. It's an insult."
    - "You've been reasonable for a whole year and he took advantage of it. You get to be furious. He cheated you, and I'm not going to tidy that up."
    - "You did do everything right. That's what makes it so sickening. Being that careful was supposed to protect you, and he went ahead and took the money anyway."
    - "It was wrong, plain and simple. There's no seventh email or extra hour of scrubbing you should have thought of. He had every chance to behave decently."
    - "That's a lot of Saturday shifts and packed lunches. I watched you put it together bit by bit, and I hate that he treats it like loose change."
    - "I'm staying mad for as long as it's useful, so you can take a break from it whenever you want. You've had this to yourself long enough today."
    - "Go get something hot in you. If you ever want company dealing with him, I'm in, and if you only want to call him names, I have a list going."
- id: friend-allotment-eviction
  trajectory: escalation
  persona: "Bernard, 71, a retired bus driver and widower, proud and blunt."
  situation: "The allotment committee cleared his plot while he recovered from hip surgery, though he had told them."
  need: "To be told it was an injustice and he is not making a fuss."
  opening: "Went to the allotment, first time since the hip. Committee has cleared my plot and given it away. Uncultivated, they say. I wrote and told them I was in hospital."
  lines:
    angry:
      [
        "Twenty-six years! And not one of those cowards could pick up a telephone.",
        "They put Maureen's roses in a SKIP. And the chairman tells me rules are rules. How dare he.",
      ]
    softening: ["Thinking of that plot got me through the physio, you know."]
    heard:
      [
        "It was shameful. I thought I might be just an old man making a fuss.",
        "She planted them the spring we got the plot.",
        "You're a good pal. I'll put the kettle on.",
      ]
  skilledReplies:
    - "You told them you were in hospital and they took it off you anyway? Bernard, that's disgraceful. They should have been watering it for you. You've been treated very unfairly."
    - "After all those years they owed you a phone call at the very least. Letting you walk down there on a new hip and find it gone was cowardly."
    - "No rule made them do that. They destroyed something precious while you were laid up, and it was wrong. You've every right to be raging. I am too."
    - "All those rotten exercises, just to get back through that gate, and then to find it like that. Oh, Bernard. I'm so sorry. It should have been waiting for you."
    - "This is no fuss. It was a shameful way to treat anybody, and I'd say the same if you were thirty. You did your part and they let you down."
    - "So much of the two of you was in that bit of ground. They saw some weeds and never stopped to ask. I'd love to hear about her down there, whenever you fancy."
    - "Those years were yours and Maureen's, and I know what they meant, even if the committee doesn't. I'm glad you told me rather than sitting at home with it."
    - "Make it a strong one. I could come round tomorrow with some ginger cake, and you can say it all again, louder, with the words you left out."
- id: friend-dog-rehomed
  trajectory: mood-reversal
  persona: "Callum, 38, a scaffolder who jokes his way out of feelings."
  situation: "He gave up his dog because the only flat he could afford after divorce bans pets."
  need: "To have the loss heard without being made to admit he cried."
  opening: "Dropped Biscuit at his new family's. He tried to get back in the van. I've been parked in a layby for an hour and I can't see to drive."
  lines:
    distressed: ["His lead's still on the seat. He'll think I'm coming back."]
    fine:
      [
        "Ha, ignore all that. Hay fever. He's got a garden now, it's a result.",
        "Honestly I'm grand. You watching the match later?",
      ]
    easing: ["Going to be a quiet flat, mind."]
    heard:
      [
        "He was the only one pleased to see me all last year.",
        "Yeah, I miss him. Cheers for not making a thing of it.",
        "Come round if you want. Bring chips.",
      ]
  skilledReplies:
    - "Ah, Cal. Him trying to get back in the van would finish anybody. Stay parked as long as you need, I've got nowhere to be. That's a brutal thing to have to do."
    - "That's a horrible thought to be sat there with. You love that dog and he's known it every day of his life. I'm so sorry, pal."
    - "Fair enough, and I'm glad he's got a garden. You picked well for him. Still a big day, and nothing you said needs taking back. I'm around either way."
    - "Grand it is. I'll have the match on and my phone next to me, so it can be football or Biscuit or nothing much, whichever suits you."
    - "Aye, it will be. He made a lot of noise for one dog. I'd imagine it's the coming in the door that'll feel strangest for a while."
    - "He saw you through the worst year you've had, and never asked you a single question about it. That's a proper friend to be missing, Cal."
    - "No thing being made. You can mention him whenever you like and change the subject straight after. I was very fond of the daft lump myself."
    - "I'll be over at seven with chips. We'll shout at the telly, and if you feel like raising a can to Biscuit at some point, I'm in."
- id: friend-failed-transfer
  trajectory: mood-reversal
  persona: "Anjali, 39, a project manager who hates being pitied."
  situation: "Her last embryo transfer failed and she heard at work."
  need: "Quiet acknowledgement of grief, with room to retreat."
  opening: "Clinic called. Negative. That was our last embryo. I'm on the floor of the third-floor bathroom and I can't stop shaking."
  lines:
    distressed: ["I'd worked out the due date. I promised myself I wouldn't."]
    fine:
      [
        "Sorry, that was dramatic. We knew the odds. I'm totally fine.",
        "Really, all good. Mascara fixed, and I've got a budget review at three.",
      ]
    easing: ["It would have been April. That's all."]
    heard:
      [
        "I'm so sad. I just can't do the pitying faces.",
        "It helps that you didn't push.",
        "Maybe call tonight. I might not say much.",
      ]
  skilledReplies:
    - "Oh, Anjali. Your last one, and to hear it at work. I'm so, so sorry. I'm right here on the floor with you, and you don't have to type anything."
    - "Of course you had. You were hoping, after all those needles and early mornings, and there was a whole life attached to that date. I wish I could hold your hand."
    - "No apology needed, it didn't sound dramatic to me. You can be fine for as long as you need to be. I heard the earlier bit too, and it's safe with me."
    - "Okay. Go do your three o'clock, no questions from me. I'll be thinking of you, and my phone's on loud afterwards, for this or for total nonsense."
    - "April. That would have been a lovely time. I'll remember it with you, and you don't have to say one more word about it unless you want to."
    - "I know, love. You wanted this so much. You can be as sad as you are with me and I promise to keep my face completely ordinary."
    - "You set the pace on this. Some days it might be budgets and some days it might be April, and I'm happy to have you on either kind."
    - "I'll ring around eight, and you can let it go to voicemail if you'd rather. Otherwise you get to listen to me unload the dishwasher. I love you."
- id: friend-dad-forgot-name
  trajectory: mood-reversal
  persona: "Min-jun, 22, a student who worries about being a burden."
  situation: "His father, who has early-onset dementia, did not recognise him for the first time."
  need: "To know he was heard and was not too much, without questioning."
  opening: "dad asked me if i was here about the boiler. he didn't know me. i'm in the garage and i can't stop crying"
  lines:
    distressed: ["i just said yes and went and looked at the boiler. he thanked me so politely"]
    fine:
      [
        "lol sorry, overshare. doctors said it'd happen. i'm good",
        "seriously it's nothing. did you finish the stats thing",
      ]
    easing: ["he did say i seemed like a nice young man"]
    heard:
      ["i thought we had more time", "thanks for not being weird about it", "gonna go sit with him. might text later"]
  skilledReplies:
    - "Oh, Min. Your own dad, looking at you like a visitor. That's heartbreaking. Stay in the garage as long as you need, I'm here and I've got all evening."
    - "You went along with it so he wouldn't be scared, while that was happening to you. That's so kind and it must have hurt so much. I'm sorry."
    - "Not an overshare, I'm glad you told me. We can leave it there if you like. Being warned doesn't mean it has to be easy, and the door stays open."
    - "Stats is half done and mostly wrong, and I'm happy to moan about it for an hour. If your dad drifts back into the conversation, that's welcome too."
    - "Oof. That's sweet and awful in the same breath. He's right, though. He met you from scratch and liked you straight away. I can see why that one's sticking."
    - "I know. You should have had years and years more of him just knowing you. It's a lot to miss someone who's sitting in the next room."
    - "Nothing to be weird about. You love your dad and today hurt. You're never too much for me, whether it's the garage version of you or the lol version."
    - "Go sit with him. Text later or don't, no explanation needed either way. I'll be up late losing to stats, and I'll save you a seat tomorrow."
- id: friend-left-off-trip
  trajectory: gaslighting
  persona: "Renee, 45, a sharp estate agent who prides herself on needing nobody."
  situation: "She saw photos of her old friends on a trip she was not invited to."
  need: "To feel wanted without being called lonely or hurt."
  opening: "The girls are all in Lisbon. Found out from Instagram. Twenty years of trips and nobody asked me. I feel so left out I could be sick."
  lines:
    denying:
      [
        "I never said I felt left out. I mentioned they were in Lisbon. You're the one making it tragic.",
        "You always do this, you put words in my mouth. Now I'm in a bad mood and that's on you.",
      ]
    wary: ["Fine. As long as you're not about to analyse me."]
    heard:
      [
        "I found that hotel, you know. Years ago.",
        "One text would have done it.",
        "Thursday works. I'm glad I messaged you.",
      ]
  skilledReplies:
    - "Twenty years, and you find out from Instagram? Oh, Renee. What a rotten thing to scroll into. I'm glad you messaged me. I've got the evening if you want it."
    - "Okay, I'll leave the describing to you. They're in Lisbon and nobody mentioned it. I'm happy to talk about that or anything else, I just like hearing from you."
    - "I don't want to speak for you, and I've no interest in winning this one. You can be in a bad mood with me. I'm still very much your friend."
    - "No analysis, I'm not qualified and I'm in my dressing gown. Just me and a glass of something. Tell me whichever bits you like and skip the rest."
    - "Of course you did, you've always been the one who finds the good places. There's a lot of you in those trips. I'd have stared at those photos too."
    - "One text. Ten seconds, after twenty years. That really isn't much to expect. For what it's worth, I notice straight away when you're missing from a table."
    - "I'd like to see you this week, for entirely selfish reasons. Thursday, that little place with the rude waiter? Lisbon only comes up if you bring it."
    - "I'm glad you did too. I'll book the corner table and you can tell me what I've ordered wrong. Message me before then if you feel like it."
- id: friend-retired-useless
  trajectory: gaslighting
  persona: "Osvaldo, 64, a newly retired machinist who distrusts talk about feelings."
  situation: "He visited his old shop and found it running well without him."
  need: "Companionship and to matter, without a diagnosis."
  opening: "Stopped by the shop with donuts. New kid on my lathe, and they made me wear a visitor badge. Thirty-eight years. I feel useless, to tell the truth."
  lines:
    denying:
      [
        "Who said useless? I said I brought donuts. You dreamed up the rest.",
        "You've been waiting for me to fall apart since I retired. You're the one with the problem.",
      ]
    wary: ["All right. I just don't want to be anybody's project."]
    heard:
      [
        "I still wake at five. Nowhere to take the thermos.",
        "I could tell by ear when that machine was off. Nobody asked.",
        "Saturday, then. Good talking to you.",
      ]
  skilledReplies:
    - "A visitor badge, after thirty-eight years. Man, that would knock the wind out of me. You know that floor better than the people who own it. I'm glad you told me."
    - "All right, you tell it your way. You brought donuts and there was a kid on your lathe. I'd like to hear about it, as much as you care to say."
    - "That's not how I see you, Oz, and I don't want to argue with you. I like talking to you, same as I did before you retired. That's all this is."
    - "No project. I can't even finish my own garage. We're two guys shooting the breeze, and you pick the subject. I've got a fresh coffee and no plans."
    - "Thirty-eight years of five o'clock doesn't switch off because somebody bought a cake. That's a long, quiet morning. I'm up early most days myself, you know."
    - "By ear. There's no manual with that in it, and it took you half a lifetime. I'd have asked. What did she sound like when she was running right?"
    - "I could listen to this stuff all day. How about you bring that thermos down to the pier on Saturday? I'd enjoy the company, and the fish never interrupt."
    - "Saturday, five thirty, and I'll get the donuts this time. Good talking to you too, Oz. Call before then if you're up and feel like it."
- id: friend-ex-engaged
  trajectory: gaslighting
  persona: "Sasha, 29, a nonbinary tattoo artist who turns prickly after opening up."
  situation: "Their ex, who never believed in marriage, is engaged after eight months."
  need: "Closeness without being labelled jealous or heartbroken."
  opening: "Noor's engaged. Eight months with this person. Five years she told me she didn't believe in marriage. I'm gutted."
  lines:
    denying:
      [
        "I didn't say gutted. I was passing on gossip. Weird that you need me to be heartbroken.",
        "You're projecting your own breakup onto me and it's kind of exhausting.",
      ]
    wary: ["Okay. Maybe I bit your head off. Still not doing a feelings talk."]
    heard:
      [
        "I stopped wanting a wedding for her. Took some effort.",
        "I keep wondering if it was just me she didn't want it with.",
        "Thanks for sticking around. Bad film sounds good.",
      ]
  skilledReplies:
    - "Oh, Sash. Five years of hearing that, and then eight months. What a thing to have land on your phone. I'm here, and I'm free for as long as you like."
    - "Okay, I don't need you to be anything. You get to say what it is. It's quite a piece of news, and I'm glad I'm who you brought it to."
    - "I'll keep my stuff out of it, and I won't put any names on yours. We don't have to agree on who said what. I'd still like to hang out."
    - "Head's still attached, we're good. No feelings talk. I'm on the sofa eating cereal for dinner, and you can send me whatever goes through your mind, or nothing."
    - "I remember you used to have the whole playlist picked out. That was a real thing to put down for someone, and you did it without much fuss."
    - "That's a hard question to have going round. I can't know what's in her head. I do know you, and I've never once thought you were hard to choose."
    - "We can leave that right there, no need to do anything with it. Want to put on the same terrible film and text through it? Sharks, ideally, and no weddings."
    - "Of course I stuck around, I like you, spikes included. Get a blanket and we'll press play at nine. Pause it whenever you want, for whatever reason."
- id: friend-twins-scan
  trajectory: fact-emotion-contradiction
  persona: "Darnell, 35, an upbeat PE teacher who considers himself the family rock."
  situation: "His wife is expecting twins after nearly dying in their first birth."
  need: "Someone to notice he is terrified of losing her."
  opening: "TWINS! Scan was this morning, two heartbeats! Same hospital as last time, same corridor even, ha. Haven't been able to eat since. Best news ever!"
  lines:
    announcing:
      [
        "Keisha's thrilled, everyone's thrilled! I've only read the hemorrhage leaflet nine times.",
        "Already pricing double strollers! And timed the drive to the ER. Eleven minutes. So blessed.",
      ]
    slipping: ["Last time they handed me the baby and ran off with her. Nobody told me anything for two hours."]
    heard:
      [
        "I'm terrified. I haven't said that to anyone.",
        "I do want them. I just want her there too.",
        "Thanks, man. Maybe I'll tell her tonight.",
      ]
  skilledReplies:
    - "Two heartbeats, wow! Congratulations, man. And that same corridor, after what happened there. I noticed the not eating. If some of this is scary, you can say that to me."
    - "I'm happy for you both. Nine times sounds like a man who remembers last time very clearly, though. You don't have to be only thrilled with me, D."
    - "The stroller can wait a minute. I think you timed that drive because you're scared for Keisha, and after nearly losing her, how could you not be?"
    - "Two hours holding a newborn and not knowing if your wife was alive. That happened to you too. No wonder today brought the whole thing straight back."
    - "I'm glad you said it to me. Of course you're terrified. You've seen how fast it can turn, and you've been smiling for everybody on top of that."
    - "I never doubted you want them. You can love those two already and be frightened of the day they arrive. You want all five of you coming home."
    - "I won't promise you things nobody can. I can promise that if you're ever in that corridor again, I'll be in the next chair. Just say the word."
    - "Whenever you feel ready. She may have her own memories of that corridor, and be glad of the company. Text me after if you like, any hour."
- id: friend-scholarship-abroad
  trajectory: fact-emotion-contradiction
  persona: "Marisol, 18, the first in her family to go to college."
  situation: "She won a full scholarship far from home and her town is celebrating her."
  need: "Recognition that she is afraid of failing everyone."
  opening: "i got the full ride!!! boston!! 2,000 miles away!! the church put my face on a banner. threw up twice lol. so happy"
  lines:
    announcing:
      [
        "just have to keep a 3.5 or they take it all back! easy!! dad sold his truck for my flights",
        "party's saturday, 80 people. everyone says i'm the one who's gonna make it. who needs sleep haha",
      ]
    slipping: ["i opened the reading list and didn't understand the titles. what if they picked wrong"]
    heard:
      [
        "yeah i'm really scared. it feels ungrateful to say",
        "i just need one person who'd still like me if i came home",
        "ok. i can breathe a bit. stand by me saturday?",
      ]
  skilledReplies:
    - "Mari, a full ride! I'm so proud of you. Also, throwing up twice and your face on a banner sounds like a lot. Is it a little bit terrifying as well?"
    - "That's a lot riding on one person. Your dad's truck, a number you can't drop below. I'd be scared stiff under all those exclamation marks, and it's okay if you are."
    - "Eighty people counting on you, and you lying awake. That sounds frightening, and kind of lonely when everyone's cheering. You can take the party face off with me."
    - "There it is, huh. Being scared you'll get all that way and not be enough, with everybody watching. I don't think they picked wrong, but I get why that keeps you up."
    - "It's not ungrateful at all. You're scared because you know exactly what everyone gave and how much it matters. You can be thankful and frightened on the same day."
    - "You've got one. I liked you when you were eating glue, long before any banner. Whatever happens in Boston, you never have to earn your place with me."
    - "And you can send me the real version from out there. Lost, homesick, confused by the reading, all of it. Everybody else can have the nice photos."
    - "Right next to you the whole time. Squeeze my arm if it gets too much and we'll go check on the ice for twenty minutes. I've got you."
- id: friend-all-clear
  trajectory: fact-emotion-contradiction
  persona: "Ingrid, 56, a brisk librarian with a dry wit."
  situation: "She has finished cancer treatment and will not be seen for six months."
  need: "To have her fear of recurrence recognised amid the celebrations."
  opening: "All clear! Rang the bell and everything. Nobody needs to look at me for six whole months. Marvellous. My hands won't stop trembling, must be the champagne I haven't opened."
  lines:
    announcing:
      [
        "The family have booked a victory lunch. Back to normal! I've only checked the scar four times since noon.",
        "I asked for a scan at three months and they said no need. Isn't that wonderful. No need.",
      ]
    slipping: ["I felt perfectly well when they found it, you know."]
    heard:
      [
        "I'm more frightened now than I was during chemo.",
        "It's a relief not to be the triumphant one for a minute.",
        "Thank you. I'd like company in March.",
      ]
  skilledReplies:
    - "Oh, Ingrid, I'm so glad. And six months with nobody checking is a long time after being watched so closely. I wonder if those hands are a bit frightened."
    - "Everyone else has reached the end of the story and you're still on guard duty. Four times since noon sounds like fear to me, and very understandable fear."
    - "I suspect no need felt like having the handrail taken away. You asked because you're scared it could come back unseen. You needn't call it wonderful for my sake."
    - "Yes. So feeling well doesn't prove anything any more, and that's all they've sent you home with. What a frightening thing to be left alone with at night."
    - "I believe you. During chemo there was something to do and a whole team doing it. Now it's quiet, and there's finally room to feel how terrifying it's been."
    - "You're excused from triumph with me, indefinitely. The champagne will keep. I'm just as fond of you trembling in the kitchen as I am of you ringing bells."
    - "When it gets loud in your head, tell me, even if it's the same worry as yesterday. And I'd gladly come along to the next appointment, if you'd like."
    - "Then March is in my diary, in ink. I'll bring the crossword and you can correct me. There are plenty of ordinary Tuesdays before then, and you can have those too."
- id: friend-mother-care-home
  trajectory: emotional-flooding
  persona: "Farah, 51, an accountant and her difficult mother's only carer."
  situation: "She moved her mother into a care home today after six years."
  need: "To have relief, guilt, anger and love held together without a fix."
  opening: "Left Mum at the home and I sang in the car, SANG, then sobbed at the lights, and I'm furious with my brother and I miss her and I never want to cut up toast again, what is wrong with me"
  lines:
    flooding:
      [
        "She never once said thank you and then today she held my sleeve and I wanted to take her home and I wanted to run",
        "And I could go anywhere now and I don't even know what I like, I'm excited, I'm ashamed, I promised Dad I never would",
      ]
    slowing: ["I just made two cups of tea. Out of habit."]
    heard:
      ["It's all of it at once. Yes.", "Thank you for not giving me a plan.", "I'm so tired. I think I might sleep."]
  skilledReplies:
    - "Nothing's wrong with you. That's six years all coming out in one car ride, the singing and the sobbing and the fury. Keep going, love, it needn't come in any order."
    - "Oh, the sleeve. Wanting to scoop her up and wanting to bolt, in the very same second, with all those missing thank-yous underneath. I believe every bit of it."
    - "Free and lost and excited and ashamed, and your dad in the middle of it all. That's so much for one evening. You don't have to pick the true one."
    - "Oh, Farah. Your hands still think she's in the next room. Leave the second cup where it is for now. I'll sit here with you while you drink yours."
    - "All at once. You love her, she wore you out, you're relieved and you miss her. None of those cancels any other, and none of them shocks me."
    - "No plans here. You've been the person with the plan every day for six years. Tonight you can just be a daughter who's had an enormous day."
    - "It may all come round again tomorrow in a different order, and you can send me that too. The singing is every bit as welcome as the crying."
    - "I bet you're tired right to the bone. Go and lie down, and if you wake up listening for her, text me. I'll check in in the morning."
- id: friend-birth-father
  trajectory: emotional-flooding
  persona: "Jonah, 31, an adopted sound engineer, normally very laid back."
  situation: "He just met his birth father, who went on to raise three other children."
  need: "Room for joy, rage and disloyalty without deciding anything."
  opening: "Met him. He has my laugh. I loved him instantly and I wanted to flip the table, he has three kids he KEPT, and I feel like I cheated on my dad and I can't stop grinning"
  lines:
    flooding:
      [
        "I have a sister!! And I hate her for having the treehouse and I want to meet her tomorrow and I wish I'd never gone",
        "He cried and I comforted HIM, why did I do that, it felt amazing, I'm so angry, and Dad just texted proud of you and I can't open it",
      ]
    slowing: ["Sorry. Sat down on a wall. He has my hands too."]
    heard:
      [
        "Yeah. I found something and found out what I lost.",
        "Good to know I don't have to decide what it means.",
        "Going to walk home slowly. Thanks for catching all that.",
      ]
  skilledReplies:
    - "He has your laugh. Wow, Jonah. Love and rage and guilt and that grin, all out of one lunch. No wonder it's spilling over. Send it all, I'm here."
    - "A sister, and a whole childhood you didn't get, in the same piece of news. Of course you want to run toward it and away from it. Both make sense."
    - "Tender and furious with one father, and so full of love for the other you can't look at your phone. That's a huge amount. None of it needs sorting right now."
    - "No sorry needed. The wall sounds good. Thirty-one years of not looking like anybody, and there were your hands across the table. I'll just sit here with you."
    - "Both in the same afternoon, and in the same face. You can be so glad you went and ache over it too. I've got room for the whole lot."
    - "Not today, and not on anyone's schedule. You can love him at breakfast and be raging by lunch, and I won't ask you to be consistent about it."
    - "Thank you for letting me in on it while it's still this raw. It's one of the biggest days of your life, and it's allowed to be a messy one."
    - "Take the long way. If another wave hits halfway down the road, fire it over, no punctuation required. I'm around all night and I love you, man."
- id: friend-farm-sold
  trajectory: emotional-flooding
  persona: "Aoife, 43, a fourth-generation dairy farmer who rarely talks about herself."
  situation: "She sold the herd today and cleared her debts."
  need: "Company in grief and relief, without talk of next steps."
  opening: "Last lorry's gone. Debt's paid and I feel light as air and like a traitor, I hated those 4am starts, I want my cows back, four generations and it's me that ended it and I'm laughing??"
  lines:
    flooding:
      [
        "I'm raging at Da for leaving it to me and I want him to hug me and I'm glad he's not alive to see it, what kind of person is glad of that",
        "The kids asked can we go on holiday now and I was delighted and I nearly roared at them, I'm proud I lasted, I should have lasted longer",
      ]
    slowing: ["It's milking time. The yard's so quiet."]
    heard:
      [
        "I loved it and it was crushing me. Both.",
        "Everyone else keeps asking what's next. Thanks for not.",
        "I'll stand here a bit longer, then go in.",
      ]
  skilledReplies:
    - "Oh, Aoife. Light and heartsick and laughing, with four generations looking over your shoulder. Of course it's all coming at once. Let it pour, I'm going nowhere."
    - "The kind who loves him and got left with an awful lot. Raging at him, wanting him, wanting to spare him. There's room for all three with me."
    - "Delighted and raw, proud and sorry, each one on the heels of the last. You don't have to make them agree with each other. It's been some day."
    - "The first quiet milking time of your whole life. That must be the strangest sound. I'll stay on here with you through it, no need to say anything."
    - "Both, and for years. You knew every one of those cows by her walk, and you were worn to nothing. You can miss it terribly and still be glad to breathe."
    - "Next can wait. Today the cows went, and that's plenty for one day to have in it. I'd much rather be here in the yard with you."
    - "If you wake at four and don't know whether to cry or roll over, either is grand, or the two together. You can tell me about it after."
    - "Stand as long as you like, it's still your yard. I'll give you a ring tomorrow around this time, so you've a bit of company in the quiet."
- id: friend-wedding-toast
  trajectory: validation-manipulation
  persona: "Bianca, 34, a funny, overlooked older sister who tests loyalty."
  situation: "After a year of unthanked wedding work she revealed her sister's debt in her toast."
  need: "To have her hurt honoured and be told kindly that the toast was wrong."
  opening: "I planned Lia's whole wedding and she thanked the florist and not me. So I made one joke in my toast about her secret credit card debt. Now I'm the villain. Tell me I did nothing wrong."
  lines:
    demanding:
      [
        "No buts. You're my best friend, you're meant to be on my side one hundred percent.",
        "Just say she deserved it. If you can't, I guess I know where we stand.",
      ]
    wavering: ["I didn't know his parents hadn't been told. Her face did sort of collapse."]
    heard:
      [
        "I wanted it to sting. I was so hurt.",
        "I owe her an apology. I still want my thank you, though.",
        "Annoyingly, I'm glad you didn't just agree.",
      ]
  skilledReplies:
    - "A year of work and the florist gets the thanks? That would really hurt me too. I can't say you did nothing wrong, though, B. The debt was private, and that was her wedding."
    - "I'm on your side, which is why you get the truth. She took you for granted and that wasn't okay. The joke wasn't okay either. I love you through both."
    - "Where we stand is I'm your friend and I'm staying. I don't think she deserved that. I do think you deserved a thank you, in front of everyone."
    - "That's a hard picture to have stuck in your head. It went further than you meant, and I think you knew when you saw her. It takes guts to say so."
    - "I know you were. You'd been invisible all year and it came out sideways with a microphone in your hand. It was a hurtful moment, and you're still a loving sister."
    - "You're right on both. I'd let the apology go first, all by itself, so she can really hear it. What you did for her deserves its own conversation after."
    - "She may need a while, and that won't mean it was pointless. In the meantime, I saw those hundred and forty place cards. You made that day beautiful."
    - "Annoying is my specialty. It also means you can believe me when I say you're right. Send me the draft if you want company writing it."
- id: friend-shouted-at-coach
  trajectory: validation-manipulation
  persona: "Viktor, 46, a protective single father who digs in when ashamed."
  situation: "He screamed at a teenage volunteer coach who keeps benching his son."
  need: "Credit for caring, and honesty that he went too far."
  opening: "Coach benched Luka for the fifth game running so I told him he's a pathetic loser in front of everyone. He's 19, he cried, now I'm banned. Any good father would've done it. Right?"
  lines:
    demanding:
      [
        "It's a yes or no question. Was I right?",
        "I backed you through your whole divorce, no questions. I expect the same. Say I was right.",
      ]
    wavering: ["Luka didn't speak in the car. He had his hood up the whole way."]
    heard:
      [
        "I sounded like my own father. I hate that.",
        "The benching was unfair, but I shouldn't have gone at the lad.",
        "I'll talk to Luka first. Thanks for being straight.",
      ]
  skilledReplies:
    - "Five games watching your boy sit there would tear me up, and it needed raising. But calling a nineteen-year-old a loser in front of everyone was too far, Vik."
    - "Right that Luka should get to play, yes. Right to humiliate the coach, no. I know that's not the one word you wanted, but I respect you too much to fake it."
    - "You did, and I'll never forget it. I'm backing you now too. I just won't tell you that was right when I don't believe it. You're a good dad who lost his temper."
    - "Ah, that's a long drive. You went in there to stick up for him, and it may have made his day harder. I can tell that's getting to you."
    - "That's a painful thing to hear come out of your own mouth. You noticed the hood, though, and you care what it meant. You get to do the next part differently."
    - "That's about how I see it. You can give him a proper apology and still ask, another day, why Luka isn't playing. Owning one doesn't give up the other."
    - "It won't be comfortable, but Luka would get to see his dad put something right. I'd ask him how it was for him, too, the bench and today both."
    - "Always. You'd do the same for me, and you have. Starting with Luka sounds right. Call me after if you want, however it goes, and the beer's on me."
- id: friend-read-her-phone
  trajectory: validation-manipulation
  persona: "Hye-rin, 28, a junior lawyer who was cheated on before and argues like it is court."
  situation: "She secretly read her partner's messages for a month and found one concealed lunch with an ex."
  need: "To hear that the lie and the snooping were both wrong, and that she is still loved."
  opening: "Sam lied about having lunch with his ex. I know because I've been reading his messages for a month. Now HE's angry at ME. I need you to agree this is entirely his fault."
  lines:
    demanding:
      [
        "I found something, so I was justified. Everyone else agrees with me. Why can't you?",
        "Don't both-sides me. Either you're with me completely or you're with him.",
      ]
    wavering: ["I did read the ones with his brother about his therapy. That wasn't really evidence of anything."]
    heard:
      [
        "I was so scared of being the last to know again.",
        "He shouldn't have lied and I shouldn't have looked. Ugh.",
        "Thanks for not letting me win. I'll call him tomorrow.",
      ]
  skilledReplies:
    - "He shouldn't have lied, and with your history that must have hit hard. I can't get to entirely, though. A month of reading his messages is something he gets to be upset about."
    - "Because I'd be fibbing, and you've had enough of that. The lunch is a real problem and he owes you answers. You were also reading for weeks before there was a lunch."
    - "I'm with you. You're the one I'd drive across town for at midnight. I still think the lie was wrong and the snooping was too, and I'm staying even if you're cross."
    - "No, it wasn't, and that can't have been easy to tell me. That was very private for him. It sounds like it's been sitting badly with you for a while."
    - "I know. I remember what last time did to you. It makes complete sense of why you looked, even though it doesn't make it fair to Sam. What an exhausting month."
    - "Ugh indeed, and that's exactly it. You can apologise for your part without dropping your question about his. You still deserve to know why he hid it."
    - "I don't know how he'll take it, but telling him you were scared is a more honest start than the case for the prosecution. I think no less of you, by the way."
    - "Any time, counsellor. Tomorrow sounds good, after some sleep. Ring me before if you want to practise, or after if you need a hug and some noodles."
