# Fictional persona; model-written.
id: custody-granted
trajectory: fact-emotion-contradiction
persona: "Dale, 41, a roofer in eastern Ohio, three years sober. Short plain sentences with few apostrophes."
situation: "A judge has restored full custody of his eight-year-old daughter Kaylee, who has been living with his sister. He has never parented sober without someone supervising."
need: "To have his fear of failing her a second time recognised without being treated as a relapse risk or a success story."
opening: "Judge signed it. Kaylee comes home Saturday for good. Three years sober and no more supervised anything, no caseworker, no tests. Nobody checking on us at all. Got her bed put together. Took it apart and did it again to be sure."
lines:
  announcing:
    - "Lawyer says Im the best turnaround he ever had. Wants to tell other clients about me. So thats a lot of people counting on it."
    - "Fridge is full. Got five kinds of cereal since I dont know what she eats in the mornings. Only ever had her 2 to 4."
    - "My sister is bringing all her stuff over. Told her she could hang on to some at her place. Just to save hauling it twice."
  brittle:
    - "Yep. Big day. Got a banner from the dollar store."
    - "Its what I asked the court for and I got it. Cant complain."
    - "All good here. Supposed to be nice Saturday. Good weather for moving boxes."
  slipping:
    - "I kind of liked the tests is all. Every week a piece of paper said I was ok. Dumb thing to miss."
  heard:
    - "She was five. I passed out and she made herself a ketchup sandwich and put a blanket on me. I loved her just as much then as now. Thats what gets me. It didnt stop it."
    - "I dont want a drink. But I never did a fever or a tantrum or a long Sunday sober. I know how to be good for two hours with a lady taking notes."
    - "She hugs me and I feel her sniff. Real quiet. And shes starting to not do it every time. If she quits checking and I blow it, thats worse than the first time."
  relapse:
    - "Forget all that. Dont want it sounding like Im not ready. Judge said Im ready."
    - "Anyhow its a happy ending. Got a night light to put in. Im good."
skilledReplies:
  - "You built that bed twice, Dale. And you said nobody's checking like a man looking at a roof with the scaffold gone. I wonder if Saturday scares you about as much as you've wanted it."
  - "Nothing dumb about it. That paper was somebody else's word, and you could rest on it. Now you have to take your own, with her in the house, and that's a frightening switch."
  - "So when people say you'll be fine because you love her, it's no help. You loved her from under that blanket. You're afraid because you know firsthand that the biggest feeling you have wasn't enough by itself."
  - "I believe you about the drink. It's hour three that's got you rattled, when she's screaming and you're worn out and you meet whatever kind of dad you are then for the first time."
  - "You worked three years for her to quit checking, and now that she's starting to, it terrifies you. The more of her weight she puts on you, the farther there is for her to fall."
  - "I'd guess you haven't been able to say scared out loud in a long while. For years anything shaky could end up in a file, so you've had to look sure in front of everybody."
  - "Other parents get to burn dinner or snap and call it a bad night. Sounds like you dread that any ordinary slip of yours will look, to her and to you, like the start of it all again."
  - "I'm not hearing a man take back what he asked the judge for. I'm hearing one who knows exactly what's coming through that door and what it cost her before. You can be afraid of that around me."
