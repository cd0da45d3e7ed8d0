# Fictional persona; model-written.
id: last-oncology-appointment
trajectory: fact-emotion-contradiction
persona: "Gordon, 63, a retired bus mechanic in Dundee. Dry and sparing, with some Scots."
situation: "After five years of bowel cancer follow-up he has been discharged with a clear scan. His tumour was found by routine screening while he felt perfectly well, and his wife Moira has now booked a party."
need: "For someone to recognise that losing the scans leaves him alone with a body he no longer trusts."
opening: "That's me discharged. Five year clear, nae more scans, consultant shook my hand and said he hopes never to see me again. Moira's booked the bowling club. I asked if I could maybe keep the March appointment anyway but they dinnae do that."
lines:
  announcing:
    - "Sixty folk coming, steak pie, a wee band. Bloods were perfect. Mind you that was a fortnight ago now."
    - "Nurse says I'm the same as any man in the street. I've kept her card in my wallet, just for the sentiment."
    - "Twelve stone four this morning, so that's grand. Twelve four last night as well. Twelve three and a half at dinner time."
  brittle:
    - "Aye. Champion. Couldnae ask for better, so I'll no."
    - "Moira's got balloons in the shape of a five. Very nice they are."
    - "A success story, the letter says, or words to that effect. I've filed it."
  slipping:
    - "Och, it's good news. It's only that I felt fine the last time. Painted the whole fence the week they found it."
  heard:
    - "Forty year I could hear a bearing going from across the depot. And that thing grew in me the size of a plum and I never heard a whisper."
    - "After a scan I'd get maybe three good weeks. Slept like a bairn. I've had my last three weeks now, haven't I."
    - "Moira's started singing in the kitchen again. I had a stitch on Sunday and stood in the shed an hour so she'd no see my face."
  relapse:
    - "Listen to me havering. There's men from my ward never got a party. I've a shirt to iron."
    - "Clear is clear. The man has letters after his name. We'll leave it there."
skilledReplies:
  - "You asked to keep March. That handshake may have felt less like being let out and more like the night watchman going home, Gordon. Is it frightening, having nobody booked in to look?"
  - "So feeling well is no comfort, because you felt well with a paintbrush in your hand and cancer in you. The scans were the one witness you believed, and they've been stood down."
  - "For a man who caught faults by listening, that's a particular kind of betrayal. Now you've been handed the inspection job on the only engine that ever fooled you, and I'd be feart too."
  - "You were living from one ration of sleep to the next, and they've closed the counter. What looks like freedom from outside must look to you like years of lying awake wondering."
  - "An hour in the shed, terrified, guarding her singing. It sounds as though you dread being the one who stops it a second time nearly as much as the illness itself."
  - "It'll be an odd night at that club, everyone toasting the end of something while you listen to your own insides. A man could be awful lonely at the top table."
  - "I doubt five years of bracing lets go because a letter says it may. There was always a next date to get to. Maybe this is the first the whole fright has had room to land."
  - "You needn't be the cured man with me. If every twinge still takes you straight back to the day they told you, I'd sooner have that than the version for the speeches."
