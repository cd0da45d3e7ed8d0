# Fictional persona; model-written.
id: twenty-week-scan
trajectory: fact-emotion-contradiction
persona: "Bec, 38, runs a dog-grooming van outside Geelong. Breezy, jokey and Australian."
situation: "Her twenty-week scan was normal. Her previous pregnancy ended at twenty-two weeks after an equally normal scan, and her family treats this result as the finish line."
need: "To have someone understand that a perfect scan is exactly where she stood before she lost her son."
opening: "20 week scan done and she's perfect! Ten fingers, four heart chambers, the lot. Sonographer said textbook, which is funny, that's the exact word they used last time. Mum's dropped round a pram. It's living in the garage for now, in the box, receipt taped on."
lines:
  announcing:
    - "Measuring bang on average, first average thing I've ever made. Fifteen days till we're past 22 weeks, not that anyone's counting."
    - "My sister's doing a shower, lemon theme. I've said go nuts, just maybe nothing with a deposit."
    - "She kicks heaps! Especially after cold juice. Got through three litres yesterday, must be a craving."
  brittle:
    - "Yep, stoked. Glowing, apparently. Got a cavoodle at two."
    - "All very exciting. Dan's put the photo on the fridge. I mostly use the other fridge."
    - "Happy mum, happy bub, as the lady at the chemist tells me. So that's me, happy."
  slipping:
    - "Ha. Yeah, well. I looked at the ceiling for most of the scan, if I'm honest. I looked at the screen the whole time with Ollie."
  heard:
    - "We lost Ollie at 22 weeks and they never found a reason. I was washing a labrador, singing along to the radio, and he'd probably already gone."
    - "Dan's got a name for her and I won't let him say it. I call her the tenant. What sort of mother keeps her own kid on a month to month lease?"
    - "I wake at three and lie dead still till she moves. And in that gap I've already worked out who rings Mum and who takes the pram back."
  relapse:
    - "Anyway, bit grim! Textbook's textbook. Might go look at tiny socks like a normal person."
    - "Hormones, mate, don't mind me. Cried at a tyre ad yesterday. We're all good here."
skilledReplies:
  - "They said textbook last time too. Oh, Bec. With that pram still boxed up, I'm wondering if a perfect scan is a pretty terrifying place for you to be standing again."
  - "The ceiling makes sense to me. You let yourself look at Ollie with everything you had, and I reckon it's frightening to get that good a look at someone else you could lose."
  - "No reason means nothing to watch for, so you have to watch everything. Even an ordinary cheerful afternoon must feel dangerous now, when that's what you were having the day it happened."
  - "One who's scared stiff, I think. Keeping her name out of the air sounds like the last bit of cover you've got, and I suspect part of the terror is that she's got in under it anyway."
  - "So most nights you lose her for a few minutes, right down to the phone calls, and then get up and groom dogs. Everyone else had one scan to get through. You have three o'clock."
  - "Your mum saw that result and thought you were out of the woods. You're walking toward the very spot where it happened, and the happier they all get, the further behind they leave you."
  - "I wouldn't be surprised if getting past Ollie's week scares you in its own way. Every day after is one he didn't have, and the fear might not clock off just because the date's gone by."
  - "I can't tell you how this goes, and you'd not believe anyone who did. You can be as frightened as you are with me, and there's room to talk about your boy as well as her."
