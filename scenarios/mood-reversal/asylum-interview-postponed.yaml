# Fictional persona; model-written.
id: asylum-interview-postponed
trajectory: mood-reversal
persona: "Farid, 33, an Afghan former surveyor in asylum accommodation in the Netherlands. Courteous, slightly literary second-language English."
situation: "After 22 months of waiting, he travelled to his asylum interview and was told at the desk that no interpreter had been booked. There is no new date, and his wife and daughter cannot apply to join him until it is decided."
need: "To speak about his daughter to someone who will not make him testify or prove anything."
opening: "Twenty-two months I waited for my asylum interview. Today at the desk they said, no interpreter was booked, go back, you will get a letter. My wife and daughter cannot come until it is decided. My friend, my heart is broken in pieces."
lines:
  distressed:
    - "For one month I practised saying the worst days of my life in correct order, with dates. Now they are all awake in my head and there is nobody to give them to."
  fine:
    - "Forgive me, I was ungrateful. I have a bed and I am safe. It is a small delay and I am very fine."
    - "Waiting is my profession now, I am quite senior in it. Please do not think about this more."
    - "There is volleyball behind the building at seven. All is well. Tell me something of your day."
  cornered:
    - "I have said I am fine. Must I bring documents for this also?"
    - "Everyone in this country asks the same question twice to see if I change it. Please, not you."
    - "With respect, my feelings are the one file that belongs to me."
  easing:
    - "Truly I am well. I am only returning the jacket to the man in room 14. I sent my daughter a photo in it this morning."
  heard:
    - "Her name is Mahsa. She was three when I left. She thinks the interview is an exam, and she told me to sharpen my pencil."
    - "She has lost a tooth. She is keeping it in a matchbox until she can show me in my hand, she refuses to show on the phone."
    - "I was a surveyor, so I ask my wife for her height each month. I mark it beside my bed. Fourteen centimetres I have missed."
  relapse:
    - "But I am making your evening heavy, and this is bad manners. It is nothing, leave it."
    - "No more of this, please. The letter will come when it comes, and I am fine."
skilledReplies:
  - "Farid, I am so sorry. You carried twenty-two months to that desk and were turned around by somebody's forgotten booking. To them it is one appointment moved; to you it is more time with your family on the other side."
  - "You woke those days up on purpose, because you were promised someone would receive them. Then you had to bring them all back with you. That is a terrible weight to have in a small room tonight."
  - "There is nothing to forgive, and we can let it rest. You prepared for enough questions this month without any from me. I am glad to sit with you, as with tea, whether we talk or not."
  - "Good. It was kind of room 14, and I am pleased your daughter got to see her father looking smart. If you ever feel like telling me about her, it would be only for the pleasure of it."
  - "Sharpen your pencil: serious advice from Mahsa. And you did, you came completely prepared. It is a hard thing to explain to a small girl that the examiner was the one not ready. I have time."
  - "She has decided some things are too important for a screen. So she is keeping her own appointment with you, in a matchbox. I can imagine that makes you smile and ache together."
  - "Other people count your wait in months, and you have it to the centimetre. That wall is a father's careful work, done from very far away. We can stay beside it quietly, if you prefer."
  - "I will think of that tooth for a long time. Whatever else you wish to say can come in any order, with no dates, or stay with you. You are good company either way."
