# Fictional persona; model-written.
id: novel-sold-family-inside
trajectory: fact-emotion-contradiction
persona: "Wen, 29, a nonbinary barista and writer in Auckland. Ironic, run-on, fond of parentheses."
situation: "Their first novel has sold in a two-book deal. It draws closely on their mother's secret year away from the family, and the deal includes a Chinese translation that she will be able to read."
need: "To have someone spot their terror that their mother will read the book and feel robbed and exposed."
opening: "sooo the novel SOLD (two books! actual money!) and they've even placed the Chinese translation rights, which I didn't know was a thing that could just happen, so now my mum will be able to read it, every page, including chapter nine. hooray for access to literature"
lines:
  announcing:
    - "editor says the mother character is 'unforgettable, so unsparing' and wants her on the cover (a woman, a suitcase, entirely fictional)"
    - "pub date is March!! translation's September, so that's six whole months of everything being lovely"
    - "Mum has pre-announced it to her entire church and wants twenty copies. TWENTY. I laughed so hard I had to lie on the stockroom floor"
  brittle:
    - "living the dream, as they say. had my author photo done. I have a face in it"
    - "yes very thrilled, have used the word thrilled in eleven emails"
    - "it's a great outcome for the manuscript. I'm on the early shift so, oat milk awaits"
  slipping:
    - "ok so it's possible I wrote it in English the way you'd put something on a high shelf. and it's possible someone just handed her a ladder"
  heard:
    - "she left us for a year when I was seven. everyone was told she was nursing Grandma. she told me the real reason once, in a parked car, and I went inside and wrote it down"
    - "she won't yell, is the thing. she'll cut me fruit and ask if I'm warm enough and never tell me another true thing as long as she lives"
    - "and I made the kid angry. I never told her I was. she thinks I was too little to remember and that's sort of what she lives on"
  relapse:
    - "anyway it says 'any resemblance is coincidental' right at the front so legally I'm a wonderful child"
    - "lol that was very debut novelist of me. it's a book deal!! nobody reads books!! all fine"
skilledReplies:
  - "That hooray is doing some heavy lifting. You got from the deal to your mum reaching chapter nine in a single breath, and I'm wondering if you've been quietly terrified since you heard the word translation."
  - "English was the one place you could say it without her hearing. You wrote as bravely as you did because of that shelf, and now it's all up there in your own words, with her climbing."
  - "She trusted you with it once, and you're scared she'll find out you were a writer in that car as well as her child. It was your year too, which probably doesn't quiet the dread at all."
  - "Yelling would at least mean she was still in the room. What you're picturing is being looked after perfectly by someone who has left again, and you already know what her leaving is like."
  - "So there are two secrets in that book, and one is yours. Maybe the deepest fright is her meeting the seven-year-old who noticed everything, and you having to watch what it does to her."
  - "Meanwhile she's proud of you, out loud, about the very thing. I imagine every sweet message from her now reads like it might be one of the last from before."
  - "I wonder if some part of you did want her to know, and that's frightening in itself. You might finally be understood by her and lose her on the same page, with no say in which."
  - "Everyone else gets to ask whether the book is good. You're waiting on one reader, and the question is whether she'll still tell you things. I don't think that's a melodramatic thing to be scared of."
