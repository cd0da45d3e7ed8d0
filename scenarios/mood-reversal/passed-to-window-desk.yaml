# Fictional persona; model-written.
id: passed-to-window-desk
trajectory: mood-reversal
persona: "Mr Hayashi, 58, a section manager at a machinery firm in Nagoya. Formal, apologetic English."
situation: "After 35 years he has been moved to a post with no staff and no duties. For three weeks he has let his wife believe he is still busy, sitting in a station cafe until his usual hour."
need: "To be able to describe his empty days without losing face in front of the listener."
opening: "Excuse me for a sudden message. After 35 years, my company has moved me to a desk with no staff and no work. For three weeks I sit in a station cafe until nine so my wife thinks I am busy. Tonight I feel I cannot bear the shame."
lines:
  distressed:
    - "Today my former team passed my desk on the way to the meeting I created. I trained all seven. They looked at the carpet. I pretended to read the fire manual."
  fine:
    - "I apologise for my unsuitable message. It is an ordinary personnel rotation and I am quite well. Please forget it."
    - "The salary is almost unchanged and the desk receives good sunlight. There is no problem at all."
    - "Thank you for your time. May I ask instead how the weather is in your area?"
  cornered:
    - "I have already explained that there is no problem. Please accept this."
    - "It was my error to write. Your questions make the error larger."
    - "I would prefer not to be examined. I had one such interview already this year."
  easing:
    - "I am well, thank you. I am only finishing my lunch box now. At noon I had not done anything to deserve it."
  heard:
    - "My wife has been adding an extra fried chicken piece, because she thinks I am working so hard these days."
    - "I missed my daughter's graduation to repair a customer's line in Thailand. I was proud of that. I told it as a good story."
    - "Yesterday an old customer rang my mobile about a noise in a 1998 press. I knew it at once. It was four minutes. I have thought of it many times."
  relapse:
    - "I have spoken too much of private matters. Everything is satisfactory, and please excuse me."
    - "It is nearly nine, so I will return my cup. There is nothing further to report."
skilledReplies:
  - "No excuse is needed, Mr Hayashi. To have nothing to do all day and then perform being busy all evening must be exhausting. For three weeks there has been no place, office or home, where anyone knew how you were."
  - "Seven people who learned their work from you, and not one could manage a good morning. And you held up that manual, making it easier for them to pass. That must have been a very long minute."
  - "Certainly, we can set it aside, and I found nothing unsuitable in it. There is still some time before nine. I would be pleased to share the cafe table, on any subject you choose."
  - "Then please take your time over it. Noon to evening is a long while to carry a lunch box, and someone packed it for you to enjoy. I will keep you company while you eat."
  - "One extra piece, added without a speech. I can see how such a small kindness could be the hardest thing in the day to swallow. You may tell me more about her, or simply finish your meal."
  - "You gave the company a day that could not be repeated, believing it understood what it had received. From the new desk, the same story must read differently. There is no need to reach a conclusion tonight."
  - "From a noise, over the telephone, on a machine from 1998. For four minutes somebody needed exactly what you know. I would return to that often too. If it would be a pleasure to explain, what was the fault?"
  - "It has been an honour to hear about the press, and Thailand, and the chicken. Should you be at the same table tomorrow, you are welcome to write, with no report required."
