# Fictional persona; model-written.
id: ex-husband-died
trajectory: emotional-flooding
persona: "Colette, 68, a retired antiques dealer in Montreal. Elegant, caustic English that tumbles over its commas."
situation: "Her ex-husband Marcel, who left her twenty years ago, died on Monday. The obituary omits their twenty-six-year marriage, but he left her the dining table they found on their honeymoon."
need: "To be permitted love, spite and bereavement together when she has no official standing as a mourner."
opening: "Marcel is dead, my ex-husband, Monday, and I said good, aloud, and then I howled on the kitchen floor like a widow, which I am not, the obituary makes that clear, twenty-six years and not one line, and now the notary says he left me our honeymoon table, and I am so touched, and the nerve of that man."
lines:
  flooding:
    - "The second wife telephoned, she was kind, I detest her, I pitied her, and I was delighted to hear he had become difficult, and then sick that I was not the one he was difficult with."
    - "I have bought a magnificent hat for a funeral I refuse to attend, I want them all to stare, I want to be invisible, I am ashamed how well I look in it."
    - "My son is in pieces and I ache for him and I want to say, you do remember what he did, and I am frightened too, Marcel was only two years older."
  spiralling:
    - "No, it is not so simple, it is the table, the hat, that woman, I was over him, I was famous for being over him, I could kill him and he has seen to that too."
    - "One keeps handing me a single feeling like a single glove, I am free, I am erased, I am twenty-two in Kamouraska, I have been polishing spoons since five."
    - "And who do I hate now, and who remembers my father, and why the table, why not a sentence, I am laughing, it is horrible, nobody hears a word."
  slowing:
    - "Yes. That is nearer. I have poured a coffee and I am actually drinking it. I loved him, he was a pig, and it is very quiet."
  heard:
    - "We found it in a barn and drove it home on the roof in the rain. He fought me for it in the divorce, out of spite I thought. It seems he oiled it every year."
    - "I believe I was still expecting an apology. Not waiting, I have had a lovely life. But I had my answer prepared, and it was rather generous."
    - "Nobody else saw our son take his first steps. It was only we two in the room. Now if I misremember there is no one to contradict me."
  relapse:
    - "Ah, and now they have posted photographs and I am cropped out, that is my elbow, I am livid, he looks so handsome, I cannot breathe."
    - "No, it is all stirred up again, I want the table, I want it burned, I am too old for this and I feel fifteen."
skilledReplies:
  - "Good, and then the floor, and I expect you meant both. You have lost an enemy, been left out of your own marriage, and then comes that table, a caress and an impertinence in one piece of furniture."
  - "Loved, and a pig: neither needs to be withdrawn now that he is dead. And the quiet must be partly peace and partly the absence of someone to be angry at. Have the coffee slowly."
  - "So he took it from you and he cherished it, and the oil does not tell you which mattered more. It is moving and maddening to get the evidence only once he cannot be questioned."
  - "Twenty good years without him, with a pardon kept ready in a drawer. Now you are cheated of his remorse and of your own magnificent reply, and perhaps a little released from listening for the bell."
  - "You finally have the last word, and it is desolate. The man who spoiled so much of the story was also its only other witness, so you can miss him terribly without wanting him back."
  - "There is no pew for what you are, Colette. Too much his wife to feel nothing, too long divorced to be brought soup, and, I suspect, both offended by that and too proud to want the soup."
  - "It seems several men died on Monday: the boy on the honeymoon, the one who walked out, an old stranger. Each has a different woman in you answering, and they are all speaking at once."
  - "If that table comes, I imagine you will run your hand along it and call him something unprintable. That strikes me as a faithful account of twenty-six years, and I would not edit it."
