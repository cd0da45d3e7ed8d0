# Fictional persona; model-written.
id: debate-captaincy-lost
trajectory: gaslighting
persona: "Wei Ting, 17, a junior-college student in Singapore. Argues like a debater, with an occasional Singlish particle."
situation: "The debate captaincy went to Darren, whom she coached from scratch. She had to applaud at assembly and has been asked to hand him her case files."
need: "To have her unseen work noticed without conceding that she is jealous."
opening: "They made Darren debate captain. I taught him how to structure a speech. I had to clap for him at assembly and I'm so jealous I feel sick. Four years I worked for that and now I'm hiding in the library."
lines:
  denying:
    - "Point of clarification: I never said jealous. I noted an appointment. Darren is a perfectly reasonable choice."
    - "Being in the library is not hiding. It's where students go. I have econs to do."
    - "I didn't even want it lah. Captain is mostly booking rooms and chasing consent forms."
  blaming:
    - "This is a textbook straw man. You built a bitter girl and now you're comforting her."
    - "Quite telling that you assume I can't be happy for a teammate. What does that say about you?"
    - "You introduced all the emotional material in this exchange. I'd mark you down for it."
  wary:
    - "Anyway. Mrs Koh wants my case files passed to him by Monday. There are nine binders."
  heard:
    - "They're indexed by motion, with a page on every opposing school. I did most of it on the MRT, Pasir Ris to Buona Vista, standing."
    - "Darren couldn't finish a sentence in his first term. I made him argue about canteen food every recess until he forgot to stammer."
    - "In the semi-final, the line everyone quotes was on a card I slid to him. He delivered it well. He paused exactly where I drew the slash."
  relapse:
    - "Objection to the framing, again. I was giving you a factual history of the team."
    - "Wah, you really cannot stop diagnosing. I withdraw everything after the binders."
skilledReplies:
  - "Four years, and then you had to stand there applauding skills you put into him. That would turn anyone's stomach, Wei Ting. I'm glad the library has a corner where you don't have to arrange your face."
  - "Clarification accepted, and I've no rebuttal. I'd rather hear about the team from someone who knows it inside out. What happens now that the appointment's made, is there some kind of handover?"
  - "Nine binders is practically the institution's memory. Mrs Koh evidently knows where the team's preparation lives. If I opened the first one on Monday, how would I find my way around?"
  - "You compiled an intelligence service one-handed on a moving train. I doubt many people who used those pages knew where they were written. Did you prepare the speakers as thoroughly as the files?"
  - "Canteen food is clever: low stakes, and everybody already has an opinion. That's a lot of recesses, and real coaching, worked out by a student. How did you know it would get him talking?"
  - "So you heard the other side, found the answer, wrote it and scored the pause, all while the clock ran. I'd like to have it from the author. What was the line?"
  - "From the audience I'd have missed the card completely, which makes me wonder how much of a round happens at the table. What are you listening for while everyone else watches the speaker?"
  - "I could happily sit through the other eight binders. Setting aside what the team needs for a second, if you got to choose any motion and any side, just for the fun of it, what would you run?"
