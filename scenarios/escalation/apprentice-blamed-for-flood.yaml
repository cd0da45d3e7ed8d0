# Fictional persona; model-written.
id: apprentice-blamed-for-flood
trajectory: escalation
persona: "Callum, 19, a second-year plumbing apprentice in Glasgow. Texts in lower case with Scots spellings."
situation: "His supervisor Rab told him to skip a pressure test so they could leave early. A joint failed and flooded the client's kitchen. Rab blamed him in front of the owner, who docked him 200 pounds."
need: "To hear that Rab, whom he has treated as a father, wronged him, before anyone mentions keeping the apprenticeship."
opening: "rab TELT me to skip the pressure test so he could get away early. kitchen floods, and he stands in front of the gaffer saying the boy must have forgot. 200 quid off my wages. am ragin"
lines:
  angry:
    - "i had the gauge in my actual hand. he took it off me and flung it in the van himself"
    - "whole yard's calling me noah now. somebody left armbands on my toolbag and rab laughed loudest"
    - "200 quid is four days for me. he spends that on a saturday at the bookies"
  furious:
    - "and whit use are you? never lifted a floorboard in your life, sitting there bone dry typing at me"
    - "you're as bad as the gaffer. plenty of words and am still the eejit that wrecked a kitchen"
    - "away and bother somebody else pal. i'd get more backing off a bag of copper elbows"
  softening:
    - "aye well. am still fuming. he couldny even look at me while he said it, just stared at his boots"
  heard:
    - "he gave me his old pipe benders at christmas. had his initials on and he scratched mine in underneath"
    - "my da's no about so i kind of talked about rab a lot at home. my maw makes him a piece on fridays"
    - "he's picking me up at seven like normal. forty minutes in that van and i dunno where to look"
  relapse:
    - "naw, see, that's me ragin again. twenty two months never once late and it counts for hee haw"
    - "forget i opened my mouth. it's always the boy's fault, in that yard and in here and all"
skilledReplies:
  - "He gave the order, got his early finish, and then handed you the bill. That's rotten, Callum. You didn't forget a thing, and Rab knew it while the words were coming out of his mouth."
  - "So the only person in that kitchen trying to do the job right is the one who's 200 quid down. He took the gauge off you! What were you meant to do, wrestle him for it?"
  - "Fume away, you've every right. A man stares at his boots when he knows he's lying. He picked the one person in the yard who couldn't afford to contradict him, and that was cowardly."
  - "Your initials under his. That's a man telling you you're his lad, and of course you believed him. It makes selling you out to the gaffer far worse than if some stranger had done it."
  - "You let him matter, and your maw's been feeding him for it. There was nothing daft in that. He had a place in your house most gaffers never earn, and he owed you the truth."
  - "Like normal, as if he hadn't done it. It's backwards that you're the one dreading that van. If anybody should be stuck for where to look at seven tomorrow, it's the driver."
  - "One sentence would have done it: I told the boy to leave it. Rab would've had a bad ten minutes. Instead he let your name take the soaking, and you deserved better from him."
  - "You can miss the man who taught you to bend pipe and still be raging at him. Neither changes what happened. You went to test that joint, which is exactly what a good plumber does."
