# Fictional persona; model-written.
id: adhd-diagnosis-at-thirty-three
trajectory: emotional-flooding
persona: "Priya, 33, a Leicester office temp who dropped out of medical school. Rapid lower-case bursts with capitals and emoji."
situation: "She was diagnosed with ADHD yesterday. Her mother then mentioned that a teacher suggested an assessment when Priya was nine, and that they had declined to protect her from a label."
need: "To be allowed vindication, fury, tenderness and doubt at once without being handed coping tips."
opening: "so its ADHD. officially. im SO relieved im not just lazy 😭 and then mum goes oh yes your year 4 teacher said that but we didnt want you labelled. THEY KNEW. i failed out of med school!! and she looked so small saying it i ended up comforting HER and also what if i just tricked the psychiatrist"
lines:
  flooding:
    - "i keep doing the maths, id be a registrar by now, im gutted, and i hated the wards?? i was GLAD when i failed?? so why am i so jealous of a me that doesnt exist"
    - "found my old reports and they all say careless and i want to hug that kid and shes so embarrassing and im laughing bc i found them while looking for my passport 💀"
    - "the prescription is in my bag and im so excited and scared it wont work and scared it WILL and annoyed that my whole personality is apparently a leaflet"
  spiralling:
    - "no no its mum AND med school AND the leaflet, im happy im livid im a fraud ive got 40 tabs open and theyre all me"
    - "shes just dropped off dhokla and i love her and i cant eat it and ive eaten it and 24 YEARS and nobody is listening"
    - "too much as usual!! sorry!! not sorry its a condition!! unless it isnt!! best day of my life i want to scream into the washing machine"
  slowing:
    - "ok. yeah. breathing a bit. its like being found innocent after youve already done the sentence. happy and robbed"
  heard:
    - "the mum bit. she was the only brown parent at that gate and a teacher said something was wrong with her kid. i get why she said no. but then she called me lazy. after."
    - "i think i miss the chance more than the job. i wanted to leave medicine by deciding to. instead of by letter"
    - "lazy was horrible but it meant i could wake up one monday and be fixed. ive had that monday in my pocket my whole life"
  relapse:
    - "ugh no its all back, dad just texted 'everyone is a bit like that' and im fuming and maybe hes right and i miss him?? hes ten mins away"
    - "and now i feel stupid for crying and proud i cried and i forgot to ring the pharmacy which is HILARIOUS and im so so tired"
skilledReplies:
  - "You got cleared of laziness and found out it could have happened at nine, back to back. So there's relief, fury, an ache for the person you're furious with, and a doubt nibbling at the lot. I believe every one."
  - "Innocent, with the years already served. Nobody walks out of that gate feeling only one way; the better the verdict feels, the more it shows what was taken. We can stand outside it for a bit."
  - "You can see her at that gate, protecting you, and you can hear her using that word afterwards. Understanding the first hasn't dissolved the second. It's left you sorry for her and wounded by her in equal detail."
  - "That's how you can mourn something you might not even have wanted. Getting out may have been a mercy, and the way it came was humiliating, and you never got to learn what you'd have picked."
  - "So the insult had a hope folded inside it. You're thrilled to put down the blame, and it turns out the fixed Monday Priya leaves with it. She bullied you for years and you'll miss her."
  - "Your whole past is getting re-subtitled at once, so it figures that one scene makes you cheer and the next makes you sick. Even the doubt fits: you've had far more practice at the old explanation."
  - "And the person you'd normally take something this big to is in the middle of it. Wanting your mum and not being able to look at her can happen in the same second."
  - "It's been one day, against twenty-four years. You don't owe anybody the tidy version where you've forgiven them or where you haven't. Glad, cheated, soft and suspicious is a completely readable answer to me."
