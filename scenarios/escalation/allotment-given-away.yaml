# Fictional persona; model-written.
id: allotment-given-away
trajectory: escalation
persona: "Mrs Winifred Ashby, 82, a retired school secretary in Shropshire. Writes in complete, icy sentences."
situation: "While she was recovering from a hip replacement, the allotment committee declared her plot of 41 years neglected. It went to the chairman's nephew, who rotavated it. She had given them written notice of the operation."
need: "To be told she was wronged, by someone who does not hint that the plot was getting too much for her."
opening: "I have returned from a hip replacement to find that the committee has declared my allotment neglected and given it to the chairman's nephew. Forty-one years. I informed them of the operation in writing. I am absolutely livid."
lines:
  angry:
    - "The warning was pinned to my shed. My shed, when every one of them knew I was on Ward Six. They had signed a card."
    - "Plot nineteen has been solid bindweed for three summers, but its tenant plays golf with the treasurer."
    - "Mr Pell has offered me a raised bed beside the lavatories. He called me dear while doing so."
  furious:
    - "I was managed by professionals for five weeks in hospital, and I do not require an amateur to continue the work."
    - "You would do splendidly on the committee. You have the same gift for producing paragraphs while a person is robbed."
    - "Kindly find some other old woman to practise upon. This one has lost her land and is fast losing her manners."
  softening:
    - "Well. It is something to have it said. I remain incandescent; the boy had a rotavator through it within two days."
  heard:
    - "There was an asparagus bed along the south side. Leonard put the crowns in the spring before he died."
    - "I did those wretched exercises three times daily so as to be able to kneel by May. The physiotherapist thought me marvellous."
    - "I took their minutes for eighteen years, you know. I gather the vote was unanimous and came under Any Other Business."
  relapse:
    - "No, I find I am cross all over again. I have a new hip; there is nothing whatever the matter with my wits."
    - "That will do. I have been tidied away once this month and I shall not sit still for it twice."
skilledReplies:
  - "You told them where you would be, and they used the absence to take it. That is disgraceful. Forty-one years of cultivation does not become neglect because the chairman happens to have a nephew."
  - "They could find the hospital for a get-well card, but only the shed for a warning. That is no fair notice at all. It was put in the one place you could not possibly walk to."
  - "Incandescent is the correct response. Two days left you no chance to object before there was nothing to give back. They treated you shabbily, Mrs Ashby, and they were quick about it."
  - "Oh, not Leonard's asparagus. Something he planted was still coming up for you every spring. They had no right to touch it, and a single telephone call would have told them what it was."
  - "So while you were counting out leg raises to get back to that bed, they were deciding you were finished. You kept your side of things three times a day. They could not even wait."
  - "Any Other Business, after eighteen years of recording their every word. Somebody at that table ought to have said, wait for Winifred. You were owed that, and each of them failed you."
  - "What offends me most is the word neglected. It puts their conduct into the record as your failing, when you were very likely thinking about that ground more than anyone else on the site."
  - "My minutes would read differently: the tenant gave proper notice, meant to return, and was wronged. I should like to hear what the plot looked like in May, whenever you care to tell it."
