# Fictional persona; model-written.
id: bridesmaid-cut-from-photos
trajectory: escalation
persona: "Niamh, 30, a dental receptionist in Cork. Breathless, funny when angry, with Irish turns of phrase."
situation: "She spent about 2,000 euro and a year as her best friend's bridesmaid. The bride posted 140 wedding photos without her and had her edited out of the group shot, saying it was for visual balance."
need: "To hear that Aoife was cruel, without being reassured about her looks or told that brides get stressed."
opening: "Two grand and a year of my life I gave to being Aoife's bridesmaid and she's put up 140 photos and I'm in NONE. She had me edited out of the group shot. There's a hedge where I was. A HEDGE. I'm bulling."
lines:
  angry:
    - "I asked her about it and she said it was just for visual balance. The other three are a size eight, so you can do the maths there."
    - "I hand-tied ninety favours, I drove her granny up from Bantry, I held that dress over a toilet four times."
    - "And she's after messaging from the honeymoon to remind me about the cat's tablets. Not even a please on it."
  furious:
    - "Ah would you stop, I've had better comfort off the inside of a Christmas cracker than I'm getting here."
    - "You think I'm a vain cow crying over Instagram, don't you? Go on off and like her album so."
    - "Honest to God I'd be as well off talking to the hedge. At least it showed up for someone."
  softening:
    - "It WAS, wasn't it. I'm still hopping though. She paid extra for that, like. She had to write an email and say which one."
  heard:
    - "The thing is I felt lovely that day. I never do. I'd a frame bought for that picture and everything."
    - "We've been friends since junior infants. She once bit a boy for calling me a whale. I thought she was the one person who didn't see it."
    - "If you zoom in my hand is still on her shoulder, they missed it. She was shaking, so I was holding on to her."
  relapse:
    - "No, do you know what, I'm raging again. I've been understanding for twenty-five years and it got me turned into shrubbery."
    - "Grand, forget it, I'm obviously throwing off the balance of this conversation as well."
skilledReplies:
  - "She replaced you with a hedge? That is a horrible thing to do to anyone, let alone a woman who gave her a year and two grand. You were good enough for all the work, so you belong in the pictures."
  - "Visual balance is a cruel thing dressed up in photographer's language, and you heard it correctly. She took a friend and assessed her as decor. I'm completely with you on this one, Niamh."
  - "That's what makes it inexcusable. She sat down, typed which one, and approved the result. There were three separate chances to be ashamed of herself and she sailed past them all. Hop away."
  - "You had one whole day of feeling lovely, and she reached back afterwards and spoiled it. She had no right. That frame should have the four of you and the bride in it, exactly as it happened."
  - "The girl who bit him knew exactly how much that hurts you, which is why this is such a betrayal. You got to stop bracing around one person, and she's the one who did it."
  - "Oh, that's desperate. She kept the hand that was steadying her and got rid of the woman it belonged to. You were being her best friend in the very second she's wiped you out of."
  - "And you're left going back over all those years wondering what she was thinking, which is its own unfairness. Your half of it was real the whole way from junior infants. She's the one with explaining to do."
  - "There was nothing in that photograph that needed fixing. It showed a nervous bride and the person who noticed. She's wronged you badly, and you don't have to be over it by the time her flight lands."
