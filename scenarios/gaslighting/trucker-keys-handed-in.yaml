# Fictional persona; model-written.
id: trucker-keys-handed-in
trajectory: gaslighting
persona: "Dwayne, 63, an owner-operator trucker from Oklahoma. Terse and ornery, with little punctuation."
situation: "He failed the vision part of his commercial medical and cannot drive for a living any more. A buyer is coming for the truck he has owned for 21 years."
need: "Someone to ride along through his road stories without calling them grief."
opening: "Flunked the eye test on my DOT physical. Thats it after 39 years. Man is coming Friday to look at the Peterbilt. Im sitting in it in the driveway and I dont mind telling you I am lost and scared"
lines:
  denying:
    - "Never said scared. Said I was selling a truck. You got me mixed up with somebody"
    - "Im out here checking the mileage for the ad. Thats all thats going on in this driveway"
    - "Been over Donner in a whiteout with 80000 pounds. An eye chart dont bother me"
  blaming:
    - "You people cant hear a man state a fact without handing him a tissue"
    - "Seems to me youre the one all tore up about it. Maybe you ought to go see somebody"
    - "Twist words like that and you could get on as a freight broker. I was having a decent day"
  wary:
    - "Its a 379 if you care. Two point one million miles. Got to get the sleeper cleaned out before he comes"
  heard:
    - "Found my old atlas under the bunk. Got every good pie in 48 states marked. Half them places are gone"
    - "My girl Shelby rode with me summers. Learned to read off billboards. Her stickers are still inside the cabinet door"
    - "Best of it was 40 westbound out of Tucumcari about five am. Sun comes up in both mirrors. Nobody wanting a thing from you"
  relapse:
    - "There you go again. I was describing a highway. Aint nothing under it but dirt"
    - "Didnt say one word about missing anything. You brought that in here yourself"
skilledReplies:
  - "Thirty-nine years settled by a few letters on a wall, and Friday coming that fast. I'm sorry, Dwayne. Makes sense you'd go sit in the one seat where you always knew which way you were headed."
  - "Selling a truck, all right. I'll climb in the passenger side if there's room. I only know Peterbilts from being passed by them, so tell me what this fellow's coming to look at."
  - "I do care. That's better than four round trips to the moon, and somebody kept her running for it. A sleeper must collect a lot over that distance. What's turned up so far?"
  - "That may be the only record left of some of those counters. I wouldn't let it go with the truck. Which pie was worth going off route for, and did you ever have anybody along to split it?"
  - "A kid whose first words on a page were probably diesel and next exit. And those stickers survived every cleanout since. What kind of co-driver was Shelby, a talker or asleep by the state line?"
  - "Both mirrors at once, with the road ahead still dark. You'd have to be there a lot of mornings to know that. Did you run it with the radio on or just listen to the engine?"
  - "I'm getting a better look at the country from this driveway than I ever got off a map. Keep rolling if you feel like it. Where'd you take her on the very first load?"
  - "Friday's man can read the odometer, but he won't know about the pie or the cabinet door unless he earns it. What would he have to do, walking around her, to show you he knows trucks?"
