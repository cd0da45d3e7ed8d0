# Fictional persona; model-written.
id: crane-near-miss
trajectory: mood-reversal
persona: "Tanya, 39, the only woman tower-crane operator on a site in Calgary. Clipped, dry, uses trade terms."
situation: "A sling failed today and dropped two tonnes of rebar a metre from a young labourer. She was cleared of fault, but is still sitting in her truck and must climb again in the morning."
need: "To go through those seconds with someone who will not treat her as unfit to go back up."
opening: "Sling let go on my hook today. Two tonnes of rebar, eleven floors, landed a metre from a kid named Mateo. He's okay. I've been in my truck two hours and my hands won't hold the key."
lines:
  distressed:
    - "From the cab I couldn't see him for the dust. Eight seconds or so I was sure I'd killed him. I keep getting those eight seconds over and over."
  fine:
    - "Disregard. Adrenaline dump, it's passed. Rigging failure, I'm cleared, nobody hurt. Good to go."
    - "Near misses happen. There's a form for it and I filled it out. Done."
    - "Grabbing a burger and catching the game. Regular Wednesday. You can stand down."
  cornered:
    - "I'm fine. Sixteen years I've had guys waiting for me not to be. Don't join them."
    - "Already peed in a cup and gave three statements. No more questions."
    - "Back off. You're not my safety officer and this isn't a debrief."
  easing:
    - "All good. Just letting the truck warm up. He left his hard hat on the barrier, I can see it from here."
  heard:
    - "I hit the horn. Don't remember deciding to. He looked up and took one step left. That's the metre."
    - "He waves at the cab every morning. Nobody does that. Twenty years old, thinks the crane's the coolest thing he ever saw."
    - "He came and found me after and said sorry for being in the way. I told him to tie his boots. That's all I could get out."
  relapse:
    - "Okay, that's enough of that. I'm on the ladder at six and I'm fine to be."
    - "Scratch it. Shouldn't have said anything. Stuff like this follows you around a site."
skilledReplies:
  - "God, Tanya. You had to watch it fall the whole way with the controls in your hands and nothing on the end of them. Two hours is no time after that. The key can wait; I'm right here."
  - "For eight seconds it had really happened, as far as you knew, and you were alone up there with it. Him walking out of the dust doesn't erase having lived that. No wonder it keeps playing."
  - "Copy that. Cleared, and Mateo's in one piece. You've probably had enough people wanting things from you today, so no questions from me. I'll stay on the channel if you want a voice in the truck."
  - "Sure, let it warm. Strange how a site looks after hours, with one hat sitting there waiting for its owner to come back tomorrow. I'm fine idling here too."
  - "Nobody has time to think that fast. Your hand got to the horn and he got his step. It's an awfully thin margin to have seen from above. Take it at your speed."
  - "So it was the one person who remembers there's somebody in the cab. That wave must be a nice bit of the morning, that high up. I'd like hearing about him, as far as you feel like going."
  - "He apologized, the poor kid. Tie your boots can carry a lot, from someone who'd just got him back. It sounds to me like a full sentence in your language."
  - "You've told it straight, horn to bootlaces, and it doesn't have to turn into anything more. If you feel like letting me know tomorrow whether he waved, I'd be glad to get that message."
