# Fictional persona; model-written.
id: left-the-congregation
trajectory: emotional-flooding
persona: "Eli, 22, a warehouse picker in Utah who has just left the strict church he grew up in. Unpunctuated lower-case texting."
situation: "His departure was announced to the congregation on Sunday, and his family is now expected to avoid him. His mother secretly left a bag of his favourite food on his car."
need: "To have freedom, homesickness, anger and leftover belief held together without anyone taking a side on the church."
opening: "they read my name out sunday so thats it im out and i slept till 11 and felt amazing and my whole family has to act like im dead and then mom left banana bread on my windshield no note and i love her and shes a coward and i dont even believe it anymore so why am i scared of the thunder"
lines:
  flooding:
    - "went to my first birthday party ever and it was so fun and i didnt know when to clap and i hated everyone for having had this the whole time and i wanted to go home and there isnt one"
    - "my little sister blocked me and im crushed and im kind of proud of her for being good at it and i did the same to my cousin so i deserve it and nobody deserves it"
    - "keep humming the hymns at work theyre so beautiful they make me want to puke and im excited about like college maybe and im so embarrassed i knocked on all those doors"
  spiralling:
    - "no its not like that they arent monsters they are monsters its the bread and my sister and the thunder im free i feel like im falling down stairs"
    - "everyone out here says good for you everyone in there says come back nobody just hears it i miss dad i hate dad i got my ear pierced its infected"
    - "what if theyre right what if theyre wrong and it was all for nothing both are the worst im so happy i havent eaten i cant stop typing"
  slowing:
    - "yeah. its both. its like five boths. im sitting in the car with the bread and its a little quieter in my head"
  heard:
    - "she did it without walnuts. everyone else likes walnuts. so she made a whole separate one and drove it over in the dark and still wont pick up the phone"
    - "i used to talk to god all day like just narrating. i dont think anyones there and its nice having privacy. but i keep starting sentences"
    - "when my cousin left i crossed a parking lot to not say hi. i felt holy. i really did love him the whole time. so i know exactly what theyre feeling"
  relapse:
    - "ok nope its all back its meeting night and i know what song theyre on and im glad im not there and my seat is empty and i cant"
    - "whatever i shouldnt have said anything im fine im furious i want my mom i want to move to alaska the bread is getting stale"
skilledReplies:
  - "Best sleep of your life, and you woke up to no family. That bread is love and it's nowhere near enough, so she gets both reactions. And your mind can be out while your body still ducks at thunder. None of it cancels."
  - "Five boths sounds about right for leaving a whole world in a week. You can be glad you went and homesick for it in one parked car. I don't need you to get it down to one."
  - "A separate loaf, just how you like it, from someone who won't say hello. That's probably the bravest thing she's done and it still abandons you. I can see why you'd be fed and starved by it."
  - "Nobody's monitoring you and nobody's keeping you company, and it's the same nobody. The privacy is a real pleasure, and each of those half sentences is a small bereavement right in the middle of enjoying it."
  - "You've been on both sides of that parking lot. So you can't even have clean anger: you know they love you, you know that doesn't stop them, and there's your own sorrow about him mixed through it."
  - "The place that hurt you is also where you learned every song and got tucked in at night. When people call it just good or just awful, I imagine you end up defending whichever half they left out."
  - "You're twenty-two and sort of newborn and sort of orphaned. Each first thing you try may come with a thrill, a flinch and a wish that you could tell them about it, all in about a second."
  - "Eating that bread and saving it probably both feel wrong, since it's the only thing she's said. You can sit there loving her, mad at her, and not going back. I've got room for all three."
