# Fictional persona; model-written.
id: snowblower-citation
trajectory: escalation
persona: "Gary, 67, a retired mail carrier in Duluth. Rambles, with ellipses and the odd word in capitals."
situation: "He has cleared the whole block's sidewalks free for nineteen winters. The one week he was in bed with flu, his next-door neighbour reported his unshovelled walk and the city fined him 75 dollars."
need: "To hear that it was a lousy thing to do, however small the fine, because nobody came to check on him."
opening: "NINETEEN winters I have snowblowed this entire block for free... I get the flu ONE week and Denise next door reports my sidewalk to the city. $75 fine. I am so steamed I could melt it myself"
lines:
  angry:
    - "She sent them a PHOTO... taken from her driveway... which I cleared on the 3rd with a fever already coming on"
    - "Never took a dime for gas. Went through two augers. One year I dug her Buick out at five in the morning so she could make a flight"
    - "Saw her at the mailbox and she says it's nothing personal Gary, and by the way there's six inches coming Thursday"
  furious:
    - "And I suppose you think it's just 75 bucks, old man with nothing better to do... well nobody asked you to sit there smirking"
    - "I got more out of the hold music at City Hall than I am getting out of you, and that was forty minutes"
    - "You'd have called it in too I bet. You people will type all day long but God forbid you pick up a SHOVEL"
  softening:
    - "Well THANK you... I'm still hot about it. It is eleven steps from her door to mine, I used to carry the route, I know"
  heard:
    - "I was pretty sick to be honest. Six days, lived on crackers. When the doorbell finally went I thought oh good, somebody noticed. It was the inspector"
    - "Started doing the block the winter Carol passed... gave me a reason to get my boots on. People would wave from the window"
    - "On the route if a guy's snow wasn't touched for two days you KNOCKED. Found old Mr Maki on his kitchen floor that way, he lived another nine years"
  relapse:
    - "Nope, there goes my blood pressure again... how come I have to be the good neighbor every single time"
    - "Aw forget it. Thursday they can all dig out with teaspoons and you can go hold the flashlight"
skilledReplies:
  - "Nineteen winters of free labor and she couldn't spot you one week? That's lousy, Gary. The first time your walk needed doing, that block should have been fighting over who got to do it."
  - "She stood on pavement you cleared while getting sick, to collect evidence against you. The nerve of that. In the time it took to fill out the complaint she could have shoveled a path."
  - "Eleven steps, and she went by way of City Hall. I'd be hot too. You've earned a knock on the door about a thousand times over, and she was plain wrong not to give you one."
  - "Oh, that doorbell. You got yourself out of bed thinking it might be soup, and it was a citation. Nobody should be left six days on crackers, least of all the man who looks after the street."
  - "So it's been your way of staying among people since Carol, and those waves counted for something. It was fair to think they cared about the fellow behind the machine. They let you down badly."
  - "You saw untouched snow and thought, is he all right? Denise saw the same thing and thought, violation. Mr. Maki got nine years out of your kind of neighbor, and you deserved that kind yourself."
  - "There's nothing petty about being sore over this. The ticket says seventy-five dollars, but what it tells you is that someone noticed you'd stopped coming out and never wondered why. That's a rotten thing to get in writing."
  - "You don't owe anybody a cheerful face about it, either. The apology ought to be coming up your front steps. And since not one of them asked, I will: how are you feeling now?"
