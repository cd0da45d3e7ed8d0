# Fictional persona; model-written.
id: spouse-visa-approved
trajectory: fact-emotion-contradiction
persona: "Farhan, 34, a pharmacy technician in Calgary, originally from Sylhet. Writes careful, courteous second-language English."
situation: "His wife Nusrat's visa has been approved after four years; they have lived together for only nineteen days. He has let her believe that his basement room is a proper flat and that he has a full social life."
need: "To have it noticed that he fears she loves the man on the phone and will be disappointed by the real one."
opening: "Good news to share, my wife's visa is approved after four years! She lands on 9 November. We had nineteen days together after wedding and since then only video call. I have now painted the room two times. She has seen only the one wall which is behind me in the calls."
lines:
  announcing:
    - "Ticket is confirmed, two suitcases. She has resigned from her teaching post, so it is completely final now, which is wonderful."
    - "I bought her a winter coat, very good quality. Also for myself a cap, because from the top my hair is not same as before."
    - "She says she is excited to meet all my friends here. So I am thinking who I can invite."
  brittle:
    - "Yes, it is a happy occasion. I distributed sweets at the pharmacy. All were eaten."
    - "Many couples are refused, so we are fortunate. I have nothing further to report."
    - "Everything is arranged. Today I will purchase a second plate and so on."
  slipping:
    - "I am happy, please do not misunderstand. Only, on the phone I am interesting for forty minutes. I save things all day to tell her. I do not know what I am for the other hours."
  heard:
    - "It is a basement. The window is at the level of people's shoes. I never told a lie exactly, I only held the phone in a certain way for four years."
    - "In Sylhet she has three sisters, a roof with guava tree, forty children who stand up when she enters. She is exchanging all this for me. I have done this calculation many nights."
    - "She is very polite. If she is disappointed she will never say. She will look at the room and tell me it is nice, and I will know."
  relapse:
    - "Excuse me, I spoke too personally. It is normal husband's nervousness. The paint has dried very well."
    - "Please forget the basement matter. Thousands are waiting for this letter and I am the lucky one."
skilledReplies:
  - "Two coats of paint, and she has only ever seen one wall. Farhan, I wonder if after all that waiting it is frightening that she will now see the rest, of the room and of you."
  - "Every day you have given her your best forty minutes. Soon she will also meet the tired, silent man who comes home from work, and you are afraid nobody has chosen him yet."
  - "I imagine you held the phone that way partly so she would not worry. Now the ninth of November must feel like a date for being found out, by the person whose opinion matters most."
  - "That is a heavy sum to do alone at night: sisters, pupils and a guava tree on one side, one man on the other. Anyone would be scared who believed he had to equal a whole life."
  - "So even her kindness cannot reassure you. You are already dreading that small moment at the door, searching her face, and perhaps searching it every morning afterwards for what she is too gentle to say."
  - "It strikes me that what you kept outside the picture is also how hard these years have been. When she arrives she will see that you were lonely, and that may feel the most exposing thing."
  - "While the file was pending, the only thing between you two was a government. With that gone, any distance would seem to be your own fault. I understand why an approval could make the hands shake."
  - "You have missed her for four years and you are afraid to meet her. I do not hear any lack of love in that. It is much to ask of nineteen days, to hold up all this."
