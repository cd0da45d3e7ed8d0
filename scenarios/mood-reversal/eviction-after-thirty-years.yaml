# Fictional persona; model-written.
id: eviction-after-thirty-years
trajectory: mood-reversal
persona: "Odessa, 74, a retired bus dispatcher and church usher in Atlanta. Dignified, warm, and quick to close a subject."
situation: "The house she has rented for 33 years was sold and she has sixty days to leave. Everything she can afford is an hour away. She has told nobody at church."
need: "To speak about what the house holds without being turned into somebody's charity case."
opening: "A young man taped a paper to my door today. Sixty days. I have been in this house thirty-three years and never missed the rent. I sat down on the hall floor with my pocketbook still on my arm and I am scared to death."
lines:
  distressed:
    - "I called six places and the cheapest is more than my whole check. The only one with a list open is an hour from my church. I don't know where I am going to lay my head."
  fine:
    - "Well, listen at me going on. I am blessed and I am fine. It's only a house, and it never was mine."
    - "I have been meaning to clear out those closets anyhow. Now tell me how you have been."
    - "I've had my supper and my program is coming on. We will consider that matter closed."
  cornered:
    - "I believe I told you I was fine. I am not in the habit of repeating myself."
    - "I carry plates to the needy. I am not one of them, so you can stop that."
    - "You are getting into grown folks' business now, and I did not invite you."
  easing:
    - "I'm doing just fine, thank you. I was only out back with the tape measure, seeing how big around that fig tree is."
  heard:
    - "I brought that fig from my mother's yard in Sparta in a coffee can. It's taller than the gutters now. It won't move."
    - "Three children and five grands are marked on the pantry door. Marcus stops at nineteen, that's when we lost him. I never let them paint it."
    - "I can walk this house in the pitch dark. Some nights I still hear the third step where he used to try to sneak in."
  relapse:
    - "That is enough of that. I don't know what has got my tongue so loose this evening."
    - "No, I am all right, and I have my usher whites to press. Let it be."
skilledReplies:
  - "Miss Odessa, what a thing to come home to. Thirty-three years of keeping your word, answered with a piece of tape. No wonder your legs quit in the hall; the safest place you have just got a date put on it."
  - "Six calls on the very day you got the news, and each one made the city smaller. It's frightening enough to lose the roof without the one open door being an hour from the people who know you."
  - "Yes, ma'am, we'll leave it there. You've done a full day's work on that telephone. I've got the evening free and would enjoy sitting with you, whether thirty-three years comes up again or not."
  - "Glad to hear it. A fig that calls for a tape measure has had somebody good to it for a long while. If you're ever in the mood to brag on it, I'd like that."
  - "From a coffee can to over the gutters. So there's been a piece of your mother's yard outside your window all this time, and it put down roots believing what you did. I'm in no hurry tonight."
  - "I am so sorry about Marcus. He stood right against that door with his heels to the wood, and you've guarded the mark ever since. I'll hear whatever you care to tell about him, and no more."
  - "That third step gave him away and it's still at it. A person can box up dishes, but there's no packing a sound. Thank you for letting me in on that one."
  - "Whoever wrote that notice has no idea what's at that address: Sparta out back, eight children on the pantry door. We can go through it a room at a time, on whichever evenings you please."
