# Fictional persona; model-written.
id: twin-got-the-part
trajectory: emotional-flooding
persona: "Saoirse, 19, a drama-school hopeful working in a Cork chipper. Fast, funny, Irish and self-interrupting."
situation: "Her twin Niamh came to an audition only to keep her company, tried out on a whim and got the place. Saoirse was rejected, and had coached her through the monologue on the bus."
need: "To have envy, pride, humiliation and fear of separation all count without being consoled about next year."
opening: "Niamh got into drama school and I didn't. My TWIN. Who only came to hold my coat!! I coached her on the bus and she was brilliant, like I'm actually so proud, I want to push her in the river, and she's offering not to go which has me scarlet with shame, and who'll I talk to at night if she's in London"
lines:
  flooding:
    - "Mam has a cake in the press that she's hiding from me and it's so kind and so mortifying, and I'm raging there's no party for Niamh, and if there was I'd throw it at the wall"
    - "It was MY monologue like, I found it, and I'm a tiny bit relieved because London terrified me, and disgusted that I'm relieved, and I smell of vinegar"
    - "I made her a packing list, colour coded, I enjoyed it, I hope she's lonely, I hope everyone loves her, I bawled into the batter"
  spiralling:
    - "no like it's not just jealous, it's the cake and the coat and her stupid sorry face which is MY face, I love her I can't be in the room, it's my room too"
    - "everyone's going next year pet and nobody's listening, I'm delighted I'm gutted I'm never acting again I'm acting right now I'm giving the performance of my life"
    - "and she's after making me tea and I said thanks and I hate the tea and go, stay, go, I've a shift at five, I can't feel my hands"
  slowing:
    - "Yeah. God. That's it, the whole heap. I'm out on the back wall now. I'm still proud and still sick but they're sort of taking turns."
  heard:
    - "I watched through the door. She did the pause I gave her and it was better than I ever did it. I got goosebumps. And I knew before any email."
    - "We've the same face and the same voice, so I can't even say they wanted a different type. It's whatever's inside. And acting was the one thing that was only mine."
    - "We've never slept more than a week apart. I was ready to leave her, is the thing. I never once thought how it'd be for the one left with the two beds."
  relapse:
    - "ah no it's all off again, she's after posting it and I liked it first and I feel robbed and mean and she thanked me in the caption, the cow, the dote"
    - "forget it, I'm grand, I'm not, I want her gone and I want to get in her suitcase and I'm late for work"
skilledReplies:
  - "The person who got your dream is the one you'd run to about losing it, and you helped her get it. So proud, murderous, mortified by her kindness and already lonely for her. I'd be surprised if you could fit in fewer."
  - "Taking turns is plenty. The sick feeling doesn't make a liar of the pride, and the pride doesn't oblige you to be a good sport. They can both have a seat on the wall."
  - "Your own pause, coming back at you perfect. The bit of you that loves acting was thrilled at the very moment the bit that wanted it was being flattened. Those goosebumps had awe and dread in them."
  - "Everyone else gets an excuse, and you got a controlled experiment. You've shared everything happily enough, and kept one thing, and she wandered into it meaning no harm. It's hard having a robbery with nobody to properly blame."
  - "So there's a pang for her in there too, for what you nearly did without noticing, right alongside the fury that she's doing it to you. And it's still the same empty bed you're dreading either way."
  - "Her being so decent about it must nearly make things worse. You'd hate her to give it up, you'd maybe like her to have to, and you can't even get a good fight out of her."
  - "It could be a strange few weeks before she goes, wanting every minute of her and hardly able to stick the sight of her. I'd say both come from how close in she is."
  - "You don't have to come out of this as the gracious sister or the bitter one. You're her best audience and you're heartbroken it wasn't you, and I like the whole of that girl fine."
