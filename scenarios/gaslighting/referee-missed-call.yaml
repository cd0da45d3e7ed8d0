# Fictional persona; model-written.
id: referee-missed-call
trajectory: gaslighting
persona: "Emre, 29, a delivery rider and amateur football referee in Izmir. Short, insistent second-language English."
situation: "He gave a wrong penalty that relegated a village club, on the day an assessor came to consider him for promotion. A clip has spread locally. He has watched it all night."
need: "Company in going over the match and why he referees, without his authority being softened into guilt."
opening: "I gave a penalty in minute 93 and it was not a penalty. A village team is relegated because of me. The video has 60 thousand views. I feel so guilty I did not sleep, I watched it maybe hundred times."
lines:
  denying:
    - "Guilty? No. I did not write this. Referee gives what he sees, then match is finished."
    - "I watch the video for training purpose. All serious referees do it. And I slept very normal."
    - "A team goes down because of thirty matches, not one whistle. I never said because of me."
  blaming:
    - "You are like the striker, nobody touches you and you fall down screaming. All this drama is yours."
    - "Sixty thousand people tell me what is in my head, now you also. At least they do not pretend to be friend."
    - "You changed my words. This is unsporting behaviour. I came only to talk football."
  wary:
    - "Okay. For information, I was 22 metres from the ball. The book says 15. The pitch had a slope."
  heard:
    - "I did nine hours of deliveries before, so in minute 93 the legs were finished. From my angle the two boots made one boot."
    - "Their captain is 41, a beekeeper. Everybody was shouting and he walked me to my motorbike so nobody touches me. He said, go slow, road is wet."
    - "I started because as a boy I was always last picked, but they trusted me to say if it was goal. Even the big ones accepted."
  relapse:
    - "Again you are adding things. I gave a technical report. There is no emotion in a technical report."
    - "No. I did not say it and I do not feel it. Play on."
skilledReplies:
  - "That is a long night, Emre. You had one look at full speed, and now you have had a hundred more with the answer showing. It is heavy to care about being fair and have your mistake land on a whole village."
  - "Okay, you give what you see. I have only ever watched from outside, where it looks easy, so I would like the view from the middle. Where were you when the ball came into the box?"
  - "Seven metres, and a slope, at the very end of a match. None of that shows in a clip. How much running had you done by then, and what could you see from there?"
  - "Nine hours on the bike, then ninety minutes on foot. Two boots making one explains it better than any replay could. What happened after the final whistle, how did you get off the pitch?"
  - "His team had just gone down and he was thinking about your tyres. That is some captain. You must have seen a lot of him during the game; what is he like to referee?"
  - "So you had the job before you had a whistle, given by boys who agreed on nothing else. With stones for posts, those cannot have been simple decisions. Where did you all play?"
  - "It is a long way from that game to a league badge, with courses and weekends fitted around deliveries. I am curious about the good days. Which match would you show me, if you could choose the video?"
  - "I will watch football differently after this, with one eye on where the referee is standing. I am happy to talk through the next one too, before or after. Do you know which ground they are sending you to?"
