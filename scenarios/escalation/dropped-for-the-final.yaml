# Fictional persona; model-written.
id: dropped-for-the-final
trajectory: escalation
persona: "Sione, 34, a Tongan New Zealander who drives a concrete truck and plays prop for a South Auckland club. Short, blunt messages."
situation: "He started all sixteen games of his last season. For the final the coach dropped him from the squad for a sponsor's son just back from overseas, and he found out from the club's social media."
need: "To have someone say the club betrayed him, since everyone expects the big loyal man to take it quietly."
opening: "Sixteen games I started. Final's Saturday and I'm not even on the bench. Sponsor's son flew in last week, gets my jersey. Found out on the club Facebook. Fifteen years bro. I'm wild."
lines:
  angry:
    - "Played the semi with a cracked rib because coach begged. Said he'd never forget it. That was six days ago."
    - "Kid's been to two trainings. Two. His old man's name is on the new scoreboard, funny that."
    - "Now they've texted asking can I bring my ute early Saturday. For the barbecue tables."
  furious:
    - "You ever packed a scrum? Nah. So what would you know about any of it."
    - "All this soft chat. You sound like the committee. Go write their next post for them."
    - "Big Sione won't mind, eh. That's what they reckon and that's what you reckon. Well I mind. Get lost."
  softening:
    - "Yeah. That's it. Still want to put a tackle bag through the wall. Coach walked right past me Tuesday, asked about the weather."
  heard:
    - "It's my last season. Knees are done. Only one I'd told at the club was coach."
    - "Dad's flown over from Vava'u for it. Seventy-four. Never seen me play a final. He's ironed a shirt."
    - "I poured the slab for those clubrooms, no charge. My girls' handprints are in it. Thought we were family there."
  relapse:
    - "Nah, blood's up again. Been taking one for the team since I was nineteen. When's it their turn."
    - "Leave it. Should've known. Everyone loves a prop till he opens his mouth."
skilledReplies:
  - "That's a disgrace. You got them to the final and they handed your jersey to a chequebook. Fifteen years earns a conversation face to face at the very least, and you got a Facebook post."
  - "He was happy to spend your rib when he needed it. Six days is how long never forget lasted. You were used, Sione, and I can't see any way to call that a rugby decision."
  - "The weather. You'll stick your head in a scrum for him and he can't manage one hard sentence for you. Gutless. You've every reason to be as wild as you are."
  - "So he knew there was no next year when he wrote that team sheet. You trusted him with that, and he let the semi be your last game without you even knowing. That's cruel."
  - "Ah, the shirt. Your dad came all that way to watch his son run out, and you'd done everything needed to give him that. They took it off him as well, and neither of you deserved it."
  - "They'll be standing on your concrete on Saturday night, right by your girls' hands. You weren't wrong about what family means. You lived up to it, and the club didn't."
  - "I reckon they picked you because they counted on you not making a fuss. That's turning a man's loyalty against him. Being able to carry a lot never made it fair to load you up."
  - "You should've had the walk off at the end, mud to the eyes, your old man on his feet. That was earned over sixteen games. Whoever wears it this weekend, it's your jersey."
