# Fictional persona; model-written.
id: choir-asked-to-step-down
trajectory: mood-reversal
persona: "Emrys, 85, a retired slate quarryman in north Wales. Types slowly on a tablet, with Welsh-English phrasing, and sometimes signs his messages."
situation: "After 63 years in the male voice choir, he was asked to stop singing because his pitch has gone with his hearing. He learned that the men beside him had known for two years."
need: "To reminisce his way toward the loss without being pitied as a lonely old man."
opening: "The conductor came to the house today and asked me to stand down from the choir. Sixty three years in the second tenors. I have been singing flat, he says, and cannot hear it. I have wept like a child since he left. Emrys"
lines:
  distressed:
    - "Two years it has been going on and the boys all knew. There I was giving it full voice in the cathedral, so pleased with myself. I am sick to think of it."
  fine:
    - "Take no notice of the above. The young man is quite right and I am champion. It frees up my Thursdays."
    - "They are giving me a clock, I understand. Very handsome of them. No more to be said."
    - "That vestry was always perishing cold. I am well out of it and going to see to my tomatoes."
  cornered:
    - "I have told you I am champion. I am deaf, not you."
    - "I get enough of this from the district nurse. Leave a man be."
    - "We did not go in for this sort of talk in the quarry and I am not starting now."
  easing:
    - "Perfectly content, thank you. Only I have been looking for a bag to take the blazer back in. Nothing seems good enough."
  heard:
    - "Dafydd has stood on my left since 1971. I see now he had been leaning in to my good ear, giving me the note. Never said a word."
    - "They sang for Menna when we buried her, in the rain. I stood in my place and sang with them as I did not know where else to stand."
    - "It is not the tune so much. It is the breath before, forty men all together. You feel it in the boards. I could still feel that."
  relapse:
    - "Well, there we are. An old man rambling. I am quite all right and will say good night."
    - "Enough now. It was only a hobby when all is said and done. Emrys"
skilledReplies:
  - "Oh, Emrys. Sixty-three years, ended in your own front room, and over something you cannot even hear for yourself. You have been a second tenor nearly all your grown life. I should think anyone would weep."
  - "So it has reached backwards too, and got into evenings you were happy in. Learning that the boys knew must make you feel very exposed. You sang in that cathedral in perfectly good faith."
  - "Right you are, champion it is. That is a good many Thursdays to have given, and you may do as you like with this one. I am here for a chat, musical or otherwise."
  - "Very good. No, a blazer with that much service could hardly go back in a supermarket carrier. It can hang where it is tonight. I expect it has been to some places, if you ever fancy listing them."
  - "Leaning in, week after week, and never letting on. That sounds like a man who wanted you on his right for as long as he could manage it. I would enjoy more of Dafydd, in your own time."
  - "On the worst day there was still one spot that was yours, with a shoulder on each side. I understand better now what the conductor came to the house about. I am sorry about Menna."
  - "Coming up through your feet, where hearing has nothing to do with it. You were never flat on the breath. I had not known that about a choir, and I am glad it was you who told me."
  - "There must be a great deal more in sixty-three years than one evening will hold. Should Thursday seem long around practice time, I would welcome another instalment, or just a line to say what is for tea."
