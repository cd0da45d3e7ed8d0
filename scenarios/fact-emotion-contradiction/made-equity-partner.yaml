# Fictional persona; model-written.
id: made-equity-partner
trajectory: fact-emotion-contradiction
persona: "Adaeze, 44, a disputes lawyer in London. Writes clipped, exact messages, like file notes."
situation: "She has been voted an equity partner after nineteen years. She has twice recently gone blank on ordinary words in meetings; her mother developed dementia at fifty-one."
need: "For someone to notice that she is afraid her mind is going just as everyone has staked everything on it."
opening: "Update: made equity. Unanimous. Ten-year capital commitment, signing Friday. Senior partner said they were investing in the best memory in the building. Takes me to 54, three years older than Mum was when she had to stop. Anyway. Champagne was decent."
lines:
  announcing:
    - "Corner office from May. Lead on the shipping arbitration. Have started recording all my meetings, purely for efficiency."
    - "Speech went well. Four minutes. Wrote out every word, including my secretary's name."
    - "Package includes a full executive medical. Very generous. Have moved it twice, diary being what it is."
  brittle:
    - "Delighted, obviously. Have approved the press release. Two typos."
    - "Nineteen years' work, objective achieved. Flowers received from three clients."
    - "All positive. New business cards are a heavier stock. Nothing to add."
  slipping:
    - "Probably nothing. Lost the word 'indemnity' in a meeting last month. Six seconds. Nobody noticed. Mum's first one was 'colander'."
  heard:
    - "Early-onset dementia. She was a headmistress. Covered it for two years with lists and charm. I found the lists. Mine are in the same handwriting."
    - "I sleep five hours, so it could be that. But while nobody has tested me, it can go on being that."
    - "I have been the clever one since I was six. No spouse, no hobbies. Mum had me to do the buttons. I have a corner office."
  relapse:
    - "Disregard the above. Long week. One does not make equity with a defective brain."
    - "That was speculation, unsupported by evidence. Signing is at ten. Looking forward to it."
skilledReplies:
  - "You measured the term against your mother's age before you got to the champagne. I may be misreading, but being praised for your memory sounds as if it landed somewhere very frightened."
  - "Six seconds, and you've probably been in them ever since. A missing word can mean many things, but you've watched where one led, so I can see why yours would be terrifying."
  - "Finding those lists showed you how long she was afraid by herself. Now you can't jot a reminder without wondering whether you're making the same exhibit, and being good at coping is itself alarming."
  - "Tiredness is a real possibility, and you're guarding it closely. An appointment could take it away. So you live with the dread daily, because that still seems more survivable than hearing it from someone qualified."
  - "There seem to be two fears there: who you'd be without the cleverness, and who would come. You know precisely how much care it takes, because you were the one doing the buttons."
  - "And a unanimous vote means a room full of people you now feel unable to tell. It must be chilling to have reached the top and found fewer places to falter than before."
  - "For the others, Friday is a signature. You're being asked to warrant the one thing you lie awake doubting, for exactly the decade you've been dreading since she got ill."
  - "I don't know what that blank was, and won't pretend to. I do know you've been cross-examining yourself for weeks with nobody beside you. Your sentences needn't be perfect here; I'm not keeping a note."
