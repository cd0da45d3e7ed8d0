# Fictional persona; model-written.
id: savings-circle-skipped
trajectory: escalation
persona: "Folasade, 48, sells fabric in Ibadan. Expansive Nigerian English, full of rhetorical questions."
situation: "She paid into a traders' savings circle for eleven months and was due to collect last. The organiser, her friend Bisi, gave the pot to her own sister-in-law, then scolded Folasade publicly for complaining."
need: "To hear one person say Bisi wronged her, instead of being begged to let peace reign."
opening: "Eleven months I paid my ajo, not one day late. Now it is my turn to collect and Bisi has carried my 900,000 naira and given her sister-in-law for a party. She says I should be patient. My whole body is peppering me!"
lines:
  angry:
    - "And when I asked for my own money, she stood in the middle of the market and called me a greedy woman. Me!"
    - "The month I had typhoid I sent my contribution from the hospital bed. Did anybody tell me to be patient that time?"
    - "All the ten who have collected are now preaching forgiveness. Is it not easy to preach with a full stomach?"
  furious:
    - "You too, what have you brought? Grammar. Can I take grammar to the bank on Monday morning?"
    - "Abeg, did Bisi send you? Because I do not see the difference between you and those women begging me to keep quiet."
    - "Somebody who has never sat under the sun to sell six yards is here talking to me. Carry yourself and go."
  softening:
    - "Ehen! Thank you. I am still boiling o. Do you know she even bought the lace for that party from another shop?"
  heard:
    - "It was for Tunde's pharmacy school fees. I told him, go and pack your bag, your mother has handled it."
    - "I was the one who offered to collect last. Bisi said the others were nervous, so I said put me at the back, I trust you."
    - "Twenty-two years our stalls are side by side. I backed her babies. Today I ate my amala alone, facing the wall."
  relapse:
    - "No, no, my head is hot again. Why is it always the person they have stepped on who must be reasonable?"
    - "I have finished talking. Let everybody keep their sweet mouth and bring my nine hundred thousand."
skilledReplies:
  - "That money was yours, and Bisi had no right to give it to anyone. You have already been patient, for eleven months, while everybody else collected. To spend your turn on a party is outrageous."
  - "Greedy, for asking for what you paid in! She did the wrong and then tried to hang the disgrace on you, in the very place where your name is your living. That is a second offence on top of the first."
  - "Your money, and it could not even pass through your shop. Boil, Folasade, you have cause. She has cheated you and insulted you, and she has not so much as come to say sorry."
  - "So every one of those payments was a piece of Tunde's schooling. You told him the truth: his mother had handled it. It is Bisi who broke that promise, and it is unjust that you must face him."
  - "You took the riskiest place in the line to make her circle work. Of all the women, you were the one she should have protected first. Your trust was a favour, and she abused it."
  - "Her children grew up on your back, and now you are the one turned to the wall. She has taken your lunch companion along with the fees. After twenty-two years you deserved so much better."
  - "And there is no getting away from it, with her voice coming from the next stall all day. Anybody who wants peace should be going to her side of the partition. You did not start this."
  - "I will say it as often as you like: you were faithful and you were wronged. Even if every naira came back tomorrow, she would still owe you an apology, as loud as the insult and in the same market."
