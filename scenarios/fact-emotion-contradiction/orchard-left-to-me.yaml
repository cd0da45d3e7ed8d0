# Fictional persona; model-written.
id: orchard-left-to-me
trajectory: fact-emotion-contradiction
persona: "Ingrid, 58, a school secretary from a Norwegian fruit-farming family. Plain, understated second-language English."
situation: "An unmarried uncle has left the whole family orchard to her alone. Her brother Pål worked it unpaid every harvest for thirty years and has not telephoned since the will was read."
need: "For it to be seen that she fears the inheritance has cost her the only family she has left."
opening: "So, I have become a landowner! Uncle left me the whole farm in Hardanger, 4000 apple trees and the boathouse. Only me, it was quite a surprise. My brother Pål, who did all the harvests, said congratulations very correctly. He normally rings on Sundays but he is surely busy."
lines:
  announcing:
    - "The valuer says nine million kroner. The roof is also in excellent condition. Pål laid it himself."
    - "The view is like on a chocolate box. I took the telephone with me all around the property and the coverage is good everywhere, so it is not that."
    - "I have now all the keys, also the spare set. That one came in the post, with no letter, very efficient."
  brittle:
    - "Yes, it is a fine property. One must be satisfied."
    - "The colleagues had cake for me. It was marzipan. I said some words."
    - "The papers are registered and everything is in order. It will be a good year for apples, they say."
  slipping:
    - "It is maybe not only pleasant. It has been three Sundays now. In thirty years he has missed one, and then he was under anaesthesia."
  heard:
    - "We talk only of weather and what diesel costs. Ten minutes. But our parents are dead and I did not marry, so that is the one who knows if I am alive."
    - "I think of offering him half. But he is proud, and then it is charity from little sister. If he says no thank you in that correct voice, there is nothing more to try."
    - "Our father and this uncle did not speak for twenty-six years, over a boat. There was never any quarrel. It began just like this, with somebody being busy."
  relapse:
    - "Well, this became very dramatic. Grown people can miss a telephone call. I must read about pruning."
    - "It is a luxury problem to be given a farm. We say no more about it."
skilledReplies:
  - "Four thousand trees, and your message ends at a telephone that has not rung. That very correct congratulations sounds as if it frightened you, Ingrid, as though the farm might be paid for with Pål."
  - "Then three is a very large number. I imagine each Sunday you wait a little longer into the evening, more afraid that this is simply how it will be from now on."
  - "Diesel and weather were how the two of you said everything else. Without those ten minutes, you are facing the thought of growing old with nobody checking, and that is a cold thing to look at."
  - "So the offer is your last match, and you dare not strike it. As long as you have not asked, you still have a brother who might only be taking his time."
  - "You have seen how it goes in your family: no door slams, and then it is twenty-six years. No wonder politeness scares you more than shouting would. At fifty-eight, that length of silence could be all the time there is."
  - "It must be hard even to stand on that farm, with his work in every row. Perhaps you are afraid he thinks you knew, and you cannot defend yourself against something he will never say."
  - "People keep looking at what you received, so there is nowhere to mention what you may be losing. Your uncle wrote a few lines, and you are the one left holding your breath."
  - "I cannot know what is in his silence; it may be hurt meant for a dead man. But you do not need to make your fear smaller for me. He is your brother, and another Sunday is coming."
