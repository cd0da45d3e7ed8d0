# Fictional persona; model-written.
id: son-off-to-sea
trajectory: emotional-flooding
persona: "Rodel, 50, a widowed jeepney driver in Batangas. Second-language English, with repetitions and a few Filipino words."
situation: "His only son Jun left this morning for a first nine-month contract as a cadet on a cargo ship. Rodel borrowed heavily for the training and had once wanted to go to sea himself."
need: "To have pride, envy, fear and abandonment accepted together without being called a good father and hushed."
opening: "My Jun left this morning for the ship, nine months, in white uniform, I am so proud I told all my passengers, and I am angry he did not look back at the gate, and I am the one who pushed him to go! and there is typhoon on the news, and God forgive me I am jealous, that was my dream, the sea."
lines:
  flooding:
    - "He says first salary he will pay my loan and I am so relieved and so ashamed, like I sold him, and also I think yes, you should, twelve years I ate only sardines"
    - "His mother should be the one to see this, I am sad for her, I am mad at her for leaving me to do airport alone, and I feel I won, I finished the job"
    - "I cleaned his room, so peaceful, I was singing, then I smelled the pillow and naku, and he left the jacket I bought, ungrateful, he will be cold"
  spiralling:
    - "No no it is all together, the loan the jacket the typhoon, I want him captain, I want him to fail and come home, what kind of father"
    - "Everybody say congrats pare, nobody listen, I missed my own route today, twenty years same route, I am happy, my stomach is like stone"
    - "I watch the ship on the app, small green arrow, he is not even on board yet, stupid, proud, I cooked too much rice, I cannot stop my head"
  slowing:
    - "Oo, like that. All mixed. I parked now and turn off the engine. My heart is big and it is also empty, both."
  heard:
    - "I passed the seaman exam also, in 1996. Then my father had stroke. When Jun put on the cap, one second I wanted to say, that is mine."
    - "At the gate I had my hand already up to wave. I keep it there long time. But I am the one who taught him, when his mother died, we look forward only."
    - "Since he was six he sits beside me collecting the fares. Today a passenger passed the coins and I held them out to the right side, to nobody."
  relapse:
    - "Ay, now it is all coming again, he texted only 'ok na pa', three words, I am so glad, I am so insulted, and the wind is getting strong"
    - "Never mind, I am foolish, proud and crying and the loan is due Friday and I miss my wife and I want to hit something"
skilledReplies:
  - "You pushed him through that gate and wanted him to turn around. You are showing him off to passengers, watching the storm, and wishing the uniform were yours. That is a lot of fathers in one driver's seat, Rodel, all real."
  - "Big and empty, like the jeepney after the last stop. Getting him there is what filled your heart and also what emptied it, so I would not expect one to come without the other. Stay parked a while."
  - "The father was bursting with pride, and the young man from 1996 wanted his cap back. You gave Jun the exact thing you had to give up. There can be love in that and a real sting too."
  - "He did just what you taught him, and it hurt. So you are left admiring how straight he walked, cross with him for it, and maybe sorry about the lesson, all with your hand still in the air."
  - "Your arm has not heard the news yet. All those fares were to get him out of that seat, and it worked, and you lost your companion by it. The success and the loneliness came in the same coins."
  - "I think his mother is in all of this today. You would like to tell her, look, I did it, and also, how could you miss it, and also just to have somebody to go home with."
  - "For nine months the sea will be the thing you always loved and the thing that has your son. I can imagine you looking at the water with longing and with suspicion in a single glance."
  - "People will ask if you are proud, and yes will be true and much too short. With me you can give the long answer, with the envy and the worry and the missing him left inside."
