# Fictional persona; model-written.
id: loan-to-best-friend
trajectory: gaslighting
persona: "Andre, 41, a Jamaican-born barber in Brooklyn. Easy, joking talker with light patois."
situation: "He lent his oldest friend Junior 6,000 dollars fourteen months ago, and Junior has avoided him since. Today he saw Junior through the window of a rival barbershop."
need: "To talk about Junior himself, without admitting that he misses him more than the money."
opening: "Lent Junior six thousand dollars last year and the man vanish. Today I pass a next barbershop on Flatbush and see him in the chair. Thirty years of friendship. It hurt me so bad I had to pull the car over."
lines:
  denying:
    - "Hurt? No man, nobody said hurt. I said I saw a customer. People free to get a bad haircut."
    - "I pulled over because a parking space open up on Flatbush. You don't pass that, whether you need it or not."
    - "That money write off long time. I don't even think about the man, you must be reading somebody else message."
  blaming:
    - "You love mix-up, eh? I give you a little shop talk and you turn it into Lifetime movie."
    - "Is you keep bringing up Junior, you know. Like you want to see two big man fall out."
    - "All day I listen to people and never once tell them how they feel. You could learn that. You spoil my whole evening."
  wary:
    - "All I will say is the fellow was taking the line too far back. Junior have a scar on the left side you have to work around."
  heard:
    - "Is me give him that scar. Mandeville, eleven years old, one bicycle between us and no brakes. He told his mother he was alone."
    - "First head I ever cut. When I land in New York I sleep on his floor five months and he never mention a dollar."
    - "Saturdays he used to come at closing with two patty and we play dominoes till late. Score still on the wall. He leading by three."
  relapse:
    - "See it there, you gone soft on me again. I was giving you barbering history, that's all."
    - "Nobody missing nobody. You put that in yourself, and I have a floor to sweep."
skilledReplies:
  - "Oh, Andre. A year of silence, and then there he is under another man's clippers. He'd sooner sit with a stranger than face you, after thirty years. I'd have had to stop the car too."
  - "Free country, bad haircuts included. I'll take the professional opinion instead, since you got a look through the glass and you know that head better than anybody. What was the other barber doing with it?"
  - "And no new man would know that until he'd already exposed it. You must have a way of blending it that took years to get right. How did Junior come by the scar?"
  - "No brakes, head split open, and he still kept your name out of it. So you've been covering for him on the left side ever since. Were you already cutting hair back in Mandeville?"
  - "He lent you his head to learn on and then his floor to land on. That's a long account between you two, going both ways. What was that apartment like, your first winter?"
  - "Only three in it after all those Saturdays, so that's a proper rivalry, and it's still up on the wall. What kind of player is he, a quiet counter or one who slams the table?"
  - "I can see the shop now, shutter half down and patty flakes on the dominoes. Two men from the same bicycle must have some arguments that never finish. Which one has run the longest?"
  - "You tell a story well; I see why people sit in your chair. I've got time for another whenever the shop's quiet. I never did hear how that very first haircut came out."
