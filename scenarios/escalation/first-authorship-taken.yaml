# Fictional persona; model-written.
id: first-authorship-taken
trajectory: escalation
persona: "Dr Anirudh Rao, 36, an Indian postdoc in Toronto. Precise, sarcastic, and fond of enumerating evidence."
situation: "While he was in Mysuru for his father's funeral, his supervisor submitted his five-year project with a newer colleague as first author. He learned he was fourth from the journal's automatic email."
need: "To hear that he was robbed and that going home for the funeral was not a career mistake."
opening: "Five years of work. I designed the assay, ran 340 experiments, wrote the manuscript. An automated journal email informs me that I am FOURTH author. My supervisor submitted it during the three weeks I was in India. I am beyond furious."
lines:
  angry:
    - "The new first author, Grant, joined in January. His contribution, as far as I can establish, was recolouring Figure 3."
    - "Her explanation is that authorship reflects who was present at the finish line. Apparently we are running a relay now."
    - "Faculty applications close in November, and my permit ends in June. She knows both dates. She signed the forms."
  furious:
    - "Remarkable. I present you with data and receive filler. Have you considered a career in university administration?"
    - "Your contribution to this conversation is approximately nil, so by local standards you should be first author."
    - "Please do not trouble yourself further. I already have one person who speaks pleasantly while my career is dismantled."
  softening:
    - "Correct. Thank you. I am still livid: they did not even alter my text. My typo in the second paragraph is intact."
  heard:
    - "The three weeks were for my father's funeral. She told me to take all the time I needed. I thought it so kind that I wept."
    - "I postponed visiting him twice to finish the replicates. He would say, paper first, I am not going anywhere."
    - "He taught school chemistry. He wanted to see Rao et al. in print, just once. He used to practise saying it."
  relapse:
    - "No, I retract the calm. I am not going to be philosophical about theft merely because the thief has tenure."
    - "Evidently I have overestimated another listener. Strike the last few messages; I shall go and feed Grant's cells."
skilledReplies:
  - "You designed it, ran it and wrote it. That is what first author means, and she took it from you. Doing so while you were out of the country, and leaving a robot to tell you, is indefensible."
  - "Five years against a colour palette. There is no honest arithmetic that puts Grant ahead of you, and she can count as well as anyone. Your work has been handed to somebody else."
  - "Your typo is practically a fingerprint. They did not read it closely enough to fix it, yet felt entitled to put another name on top. Livid is proportionate, Anirudh. This was theft."
  - "I am so sorry about your father. She told you to go, accepted your gratitude, and then made you pay for going. You were right to be there. Using those weeks against you was shameful."
  - "Then that paper cost you two visits you cannot get back, made on a promise that the work would be yours. You and he both gave that time in good faith. She had no right to spend it on Grant."
  - "A chemistry teacher rehearsing the citation. It was his name too, and that is what she moved down the line. You did every experiment it took to give him those three words."
  - "Nobody should have to guard a manuscript from a funeral. You left it with the person whose job was to protect it, and the failure is entirely hers. Now you are not even left in peace to grieve."
  - "Here, at least, it will be called Rao et al., since that is the accurate description. It should say so in print as well. Did he follow the experiments, or mostly enjoy hearing you explain them?"
