# Fictional persona; model-written.
id: kidney-from-estranged-father
trajectory: emotional-flooding
persona: "Tomasz, 39, an actuary in Kraków who distrusts emotion. Tries to number his points and loses control of the list."
situation: "After three years on dialysis he has learned that his father, who left when he was ten, was secretly tested and is a match. The transplant coordinator is waiting for his answer."
need: "To have hope, rage, longing and indebtedness acknowledged as a whole instead of being treated as a decision to optimise."
opening: "Three items. 1. There is a kidney for me, after three years of dialysis, I am ecstatic. 2. It is my father's, who left when I was ten and got tested without asking, I am so angry my ears ring. 3. I am worried for him, he is 64, why am I worried for him. 2b. I was pleased he thought of me. Pathetic."
lines:
  flooding:
    - "4. I could drink a whole glass of water, I could take my daughter to the sea, I cried from joy. 5. He gets to be the hero. 6. My mother was not a match and apologised to me, I cannot bear it."
    - "He never paid maintenance so I feel it is owed, and I feel like a thief, and I am revolted to have him inside me, and I keep looking at his photo to see if he is eating properly."
    - "The man in the next chair has waited six years and I am ashamed to hesitate, and I resent him for it, and I am hopeful, which I had specifically given up."
  spiralling:
    - "7, or 9. It is not a decision problem, I do those for a living, it is water and my mother and his stupid moustache, I want it, I want him to be refused"
    - "Nobody is reading the whole list. Grateful, sick, ten years old, what if it fails and I wasted him, what if it works and I must invite him for Christmas"
    - "I have lost the numbering. He said son. I hung up, I saved the number, I am thirsty, I am happy, I broke a cup, none of this adds"
  slowing:
    - "Yes. It does not net to zero, it is all simply there. I have closed the spreadsheet. I am hopeful and I am furious, at a somewhat lower speed."
  heard:
    - "Five of six antigens. I spent twenty-nine years making sure I am nothing like him, and a laboratory says I am almost exactly."
    - "He went to four appointments. On time, the coordinator says. I used to wait at the window with my swimming bag. So he was capable."
    - "We would be on the same ward after. Two beds. I have caught myself looking forward to it, because he would not be able to get up and leave."
  relapse:
    - "No, it has all come unsorted again. The clinic rang, my mother is being brave in the kitchen, I am glad, I am a traitor, I want to be left alone."
    - "Delete the previous items. I feel nothing, I feel everything, I have dialysis at seven and I hate him and I hope he is sleeping."
skilledReplies:
  - "The thing you most need has come from the person you least wanted to need. Joy, rage and worry all follow from that, and so does 2b, which I don't find pathetic. I would keep every item on the list."
  - "No netting, then. The hope stays at full value and so does the fury, and neither is a correction to the other. Lower speed suits me; there is nothing here I need you to conclude."
  - "The resemblance you worked so hard against is what could get you off the machine. That one result is a reprieve and an insult, and perhaps, somewhere awkward, a proof that you were always his."
  - "Four times he turned up for you, which is what you always wanted, and it shows he could have done it then. The same punctuality warms the man and wounds the boy with the swimming bag."
  - "There is some revenge in that picture and a great deal of longing: your father, in pain, finally staying put beside you. I don't think you could separate the two with any instrument."
  - "A kidney is enormous, and it is not a childhood. So you may feel hugely in his debt and still unpaid, with both entries correct and no exchange rate between them."
  - "Then there are those who stayed and had nothing the surgeons could use. Being moved by him can feel like betraying them, even while they would be the gladdest of anyone to see you well."
  - "Whatever you tell the clinic, it won't have to stand as your answer about him. You can want to live, want your father, and not have forgiven him. I can follow all of that without the numbers."
