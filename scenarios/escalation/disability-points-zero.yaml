# Fictional persona; model-written.
id: disability-points-zero
trajectory: escalation
persona: "Dee, 56, a former school cook in Hull with rheumatoid arthritis. Dictates to her phone, so messages run on with little punctuation."
situation: "A benefits assessor scored her zero and her payments were stopped. The report cites her neat appearance and says she walked without difficulty, though the assessor had to help her out of the chair."
need: "To hear that it was unjust to use her dignity as evidence against her, before any talk of appeals."
opening: "zero points they've given me and stopped my money the report says I rose from the chair unaided well that assessor pulled me out of it herself with both hands I have never been so mad in all my life"
lines:
  angry:
    - "it says well groomed and in good spirits I was up at five to get that blouse buttoned and now it's evidence"
    - "thirty one years I lifted pans for four hundred kids a day and paid my stamp and she had me weighed up in twenty minutes"
    - "three letters from my consultant and not one's mentioned but she found room to put that I own a budgie"
  furious:
    - "and you've got the same voice she had all nicey nicey I expect you're writing down that I can use a phone"
    - "it's all right for you isn't it you're not sat in your coat with the heating off being talked at"
    - "oh shut up honestly I've had a bellyful of folk who've never had a day's pain in their lives"
  softening:
    - "well I'm glad somebody can see it I'm still spitting mind she called me sweetheart and said don't you worry about a thing"
  heard:
    - "I told her things I've not told my own sister about not getting to the toilet in time and none of it's even in there"
    - "my mam always said you dress proper for officials so they know you're decent I thought I was showing respect"
    - "I used to crimp sixty pasties before nine o clock I look at these hands now and I'd give anything to be lying"
  relapse:
    - "no I'm off again now why should I have to keep proving it to every Tom Dick and Harry you included"
    - "never mind just put down that I'm in good spirits like she did and we'll all go home"
skilledReplies:
  - "She lifted you out of that chair and then wrote that you did it yourself. That's false, she was there to know it's false, and you've lost your money over it. It's an outrage, Dee."
  - "Up at five fighting buttons, and she counted the blouse and ignored the fight. That's so unjust. You shouldn't have to turn up in your nightie and sob to be believed about your own body."
  - "Don't you worry, and then zero. She got you to let your guard down and gave you no warning of what was coming. Spit all you like, that was a shabby way to treat you."
  - "You handed a stranger the most private thing you've got because you were told it would count. She didn't even write it down. You paid for that sentence with your pride and she owed you the ink."
  - "Your mam taught you right, and you made no mistake by listening to her. You showed that woman respect and were due some back. Any test that marks a person down for decency is a bad test."
  - "Sixty before nine, from those same hands. You've already had to lose work you were brilliant at, and now you're treated as though you made the loss up. That's a wicked thing to add to it."
  - "I believe you, about the chair and all the rest. You live in that body every hour of the day and she visited for one appointment. It's wrong that hers is the version that got typed up."
  - "You went in there honest and came out with nothing, and the fault for that sits with them. A woman who fed other people's children all those years ought to be looked after without having to beg."
