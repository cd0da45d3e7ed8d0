# Fictional persona; model-written.
id: pension-lost-to-scam
trajectory: gaslighting
persona: "Colonel (retd) Harbans Gill, 76, of Chandigarh. Commanding, old-fashioned Indian English."
situation: "A caller posing as a bank officer took eleven lakh rupees from his account. He has reported it to the bank and police but not told his son. The money was meant for his granddaughter's flying lessons."
need: "To be treated as a competent man with a story worth hearing, and never as a frightened elderly victim."
opening: "A fellow posing as my bank has relieved me of eleven lakhs. I read him the code myself. Bank and police are informed; my son is not. I commanded eight hundred men, and I am so ashamed that I cannot look in the shaving mirror."
lines:
  denying:
    - "I made no mention of shame. I gave you a situation report. Kindly read it properly."
    - "If I have not shaved, it is because the geyser is out of order. There is no more to it."
    - "One takes losses in any campaign. I have been entirely composed from first to last."
  blaming:
    - "It is you who are in a flap. I have seen subalterns sent home for less."
    - "That scoundrel also put words in my mouth. I find your methods remarkably similar."
    - "You have decided that I am a doddering old man and are arranging the evidence to suit. Most improper."
  wary:
    - "For the record, the call lasted fifty minutes. I have prepared a written log. The sum was earmarked for a particular purpose."
  heard:
    - "My granddaughter Simran intends to be a pilot. I had been putting by for her flying hours since she was six. It was to be a surprise."
    - "The fellow said his father had been a havildar. He asked about my postings. One is not often asked nowadays. I told him all about Leh."
    - "She comes on Sundays and we do navigation on the dining table with my old prismatic compass. She has begun correcting me."
  relapse:
    - "You are editorialising again. I supplied background, and you have returned it as a sob story."
    - "No such sentiment was expressed by me. This correspondence may be treated as closed."
skilledReplies:
  - "Colonel, I am very sorry. These people rehearse all day to turn a man's own promptness and courtesy against him. You reported it straight away, and have been alone with it since, which sounds the harder duty."
  - "Situation report received, sir, and a clear one: loss stated, bank and police notified. I am at your disposal for the rest, in whatever order you see fit. Where do matters stand today?"
  - "A written log is more than most investigating officers are ever handed, and fifty minutes means he had to work for it. If it is not classified, what was the particular purpose?"
  - "Since she was six! That is a long operation to run in complete secrecy. She must have declared herself early and convincingly. What did Simran do at that age to persuade you she meant it?"
  - "He had no business with those stories; they deserved an honest audience. I should like to be one. What year were you in Leh, and what did it take to keep men going at that height?"
  - "Correcting a colonel at his own table shows she has been properly taught. So her training began some time ago, with you as the ground school. What was the last error she caught?"
  - "That compass has had two careers, then, one in the field and one among the dinner plates. I have never handled a prismatic. How do you start a beginner off on it?"
  - "I have learned a good deal this sitting, and would gladly report for another. There is a Sunday coming and a pupil who is getting hard to stump. Which route do you mean to set her?"
