# Fictional persona; model-written.
id: chef-dish-taken-off
trajectory: gaslighting
persona: "Thierry, 52, a head chef in Lyon. Haughty, emphatic English with French constructions."
situation: "The new owners removed his pike quenelle from the menu after 24 years. He found out from the printer's proof. The recipe came from the woman who trained him."
need: "To pass on the story of the dish to someone curious, without being seen as a wounded old chef."
opening: "The new owners have removed my quenelle from the menu. Twenty-four years, and I learn it from the proof of the printer, in front of my commis. I am humiliated. I had to go and stand in the cold room."
lines:
  denying:
    - "Humiliated? This is not a word of mine. I informed you of a change of menu. Menus change."
    - "I went in the cold room to count the butter. It is a thing that chefs do."
    - "At no moment was I affected. It is a fish dumpling, I have made two hundred thousand."
  blaming:
    - "It is you who makes an opera of this. I give you a fact and you drown it in sauce."
    - "You need me to suffer so that you have something to do. It is a little indecent."
    - "I was perfectly tranquil before this conversation. If my service is bad tonight, you know whose fault."
  wary:
    - "Bon. The last service for it is Saturday. I have ordered six kilos of pike, from the usual man."
  heard:
    - "One passes the flesh through the sieve twice, by hand. Madame Roux made me do it one year before I could touch the spoons."
    - "I was sixteen and sleeping in the bus station. She asked nothing, she gave me an apron. I use still her two spoons, the left is worn flat."
    - "It is written nowhere. The little commis, Inès, watches when she thinks I do not see. Her wrist is not bad."
  relapse:
    - "And voilà, again the psychology. I was speaking of technique and nothing else."
    - "You have invented a sad chef and you converse with him. I leave you together."
skilledReplies:
  - "Twenty-four years, and they let the printer tell you, with your commis watching. You were owed a conversation behind a closed door, Thierry. I'm sorry the cold room was the only private place going."
  - "A change of menu, then. I'd still like to know the dish, since I've never had the chance to ask someone who has made it that long. What separates a proper quenelle from the ones tourists get?"
  - "Saturday, six kilos. A usual man for pike suggests a long arrangement and some strong opinions about fish. Walk me through it: the crate arrives at your door, and what happens first?"
  - "A whole year at the sieve before she'd trust you with cutlery. Madame Roux sounds formidable, and apparently right, since you still do it twice. How did you come to be in her kitchen?"
  - "An apron and no questions; she knew what she was doing. It takes a great many services to wear a spoon flat, hers and then yours. Did she hand them over, or did they just become yours?"
  - "So it exists in your hands and, slightly, in Inès's. I suspect not bad is a high mark in that kitchen. What does the wrist have to do that could never go on paper?"
  - "Somebody once stood at Madame Roux's elbow stealing it the same way, I imagine. I'm enjoying this education. When one came out right, did she say so, or simply send it to the table?"
  - "I can nearly picture Saturday now: the sieve, the two old spoons, someone pretending not to watch. I'd like to hear afterwards how they rose. Who would you want to get the final plate?"
