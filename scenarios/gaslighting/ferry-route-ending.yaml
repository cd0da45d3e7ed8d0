# Fictional persona; model-written.
id: ferry-route-ending
trajectory: gaslighting
persona: "Solveig, 59, a deckhand and ticket collector on a small ferry in western Norway. Spare, literal and dry."
situation: "A new bridge opens next month and the ferry will stop. She has been moved to a remote toll-billing office after 31 years aboard, and the village is planning a party."
need: "A witness to what she knows about the crossing, while everyone else celebrates, with no talk of emotions."
opening: "The bridge opens on the 12th and my ferry stops. Thirty-one years on deck. The whole island is planning a party and they asked me to bake. I am so sad and so lonely with it that I had to sit down in the rope locker."
lines:
  denying:
    - "I have not said sad. I said there will be a bridge. It is a good bridge."
    - "Lonely is not correct. I meet three hundred people a day. The rope locker needed inspection."
    - "You have misread. I voted for the bridge myself, and I like baking."
  blaming:
    - "You use many feelings for a person who has never been on this boat. It is tiring."
    - "I gave a date and you made a ballad. This is something you should look at in yourself."
    - "Now it has become unpleasant, and that was your doing. Before, it was only Tuesday."
  wary:
    - "The crossing is fourteen minutes. The bridge will be ninety seconds. I am to work with toll invoices, in an office."
  heard:
    - "In fourteen minutes people get out of the car. Two brothers who do not speak have shared the same coffee machine since 2009. I load them close on purpose."
    - "We have gone out at night for the midwife nineteen times. One did not wait. She is called Tora, like the boat, and now she drives a Volvo on board."
    - "When someone from the island is buried, we take the coffin alone and go at half speed. It is in no timetable. My father got twenty-eight minutes."
  relapse:
    - "Now you are doing it again. These were traffic details and nothing more."
    - "I did not express anything. We are docking, and I have a ramp to lower."
skilledReplies:
  - "Everyone you have carried for thirty-one years is celebrating the day it ends, and they want a cake from you. That leaves nobody to say it to. I am glad you said it here, Solveig, from among the ropes."
  - "There will be a bridge, and a good one. Then I would like to learn about the ferry while she is still running. How long is the crossing, and what is your part in it?"
  - "So twelve and a half minutes are saved, and you are the person who knows what was in them. Invoices will not record that. What do people do with the time on board?"
  - "Years of diplomacy, conducted entirely by parking. I assume neither brother has noticed. A deck must be quite a puzzle when you know everyone's history. What else has the boat done that is not on the ticket?"
  - "Named for the vessel and now paying vehicle fare on it. Nineteen nights is many times to be woken and go straight out on the water. What was your job the night Tora came?"
  - "Half speed, with the deck empty. Somebody decided that once and every crew since has simply known. Twenty-eight minutes is a decent length for a last crossing. What was the fjord like that day?"
  - "So that boat has brought islanders in at the start and taken them over at the end, with you at the ramp. I would hear more. Did your father stay in the car, or was he one who got out?"
  - "There are still some crossings before the 12th, and I would be glad of a report from any of them. If I could ride just one, which departure should it be, and where would you tell me to stand?"
