# Fictional persona; model-written.
id: engaged-at-eighty-one
trajectory: fact-emotion-contradiction
persona: "Mrs Perpetua D'Souza, 81, a retired piano teacher in Goa. Writes formal, playful messages as if they were letters."
situation: "She has accepted a proposal from Aloysius, 84, her neighbour. She nursed her first husband for six years after a stroke, and has noticed that Aloysius is getting breathless."
need: "For someone to see that she dreads nursing and burying a second husband, and is ashamed of dreading it."
opening: "My dear, you must sit down: I am engaged to be married, at eighty-one! Aloysius proposed on my verandah, once he had got his breath back from the steps. There are only five steps. The wedding is after Easter. How lucky that I never gave away Francis's wheelchair; it will do for carrying the presents."
lines:
  announcing:
    - "The ring was his mother's, a garnet. He suggested December, but I said Easter, why wait, one never knows with the caterers."
    - "He has booked us a week in Munnar! A charming hotel, and only eleven minutes from a very good hospital, as I happened to discover."
    - "The grandchildren call us the lovebirds. I do hold his hand a great deal. One can feel the pulse quite nicely that way."
  brittle:
    - "It is all most gratifying. I shall wear dove grey. It can be used again afterwards."
    - "Everybody tells me I am an inspiration. I have thanked them individually."
    - "The cake has been ordered, with almond paste. I believe that is all my news."
  slipping:
    - "You are rather sharp. I will admit that after I said yes I went indoors and stood for some time in the back bedroom, where the rails are still on the wall."
  heard:
    - "Six years I turned Francis every three hours. I was seventy then and had a back. I know precisely what in sickness means, and I must stand up and promise it again."
    - "When Francis died I slept fourteen hours and woke up happy. I have never told even the priest. I could not bear to find myself waiting for Aloysius to go."
    - "It took me five years to stop listening for someone breathing. Now he dozes in my cane chair after lunch and I find I have stopped playing, in the middle of the bar."
  relapse:
    - "What a morbid old woman! Kindly strike that out. We were speaking of weddings, and I have hymns to choose."
    - "He is very fit for eighty-four, everybody says so. I am a bride and shall conduct myself as one."
skilledReplies:
  - "You counted the steps, and the wheelchair has found its way into the announcement. Forgive me, but I wonder if saying yes to Aloysius has left you rather afraid of going down a road you already know."
  - "Straight from the verandah to the rails. Other brides are spared by not knowing; you went and stood in the room where a marriage can end up. That must have been a frightening few minutes to spend alone."
  - "For most people that vow is a lovely phrase, and for you it is an alarm clock at three in the morning. You fear he will need all that, and that this time your body will not have it to give."
  - "That sounds like the waking of someone exhausted for six years, and I think no less of you. But I see the terror in it: that care might wear this new tenderness down until you wished it over."
  - "So the listening has come back, before there has even been a wedding. You had won your quiet so slowly, and now there is once more a breath in the world whose stopping you dread."
  - "It cannot help that everyone finds the two of you so sweet. They are enjoying a story about it never being too late, while you lie awake knowing rather exactly how late it is."
  - "I notice that in all this planning you are always the one left standing. Perhaps that is the loneliest part of the fear, coming home from a second funeral to the same piano."
  - "None of it makes me doubt your yes. I think you are frightened in proportion to how dear he has become, and you are welcome to leave the bride at the door whenever you write to me."
