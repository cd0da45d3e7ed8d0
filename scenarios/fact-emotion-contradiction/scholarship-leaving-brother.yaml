# Fictional persona; model-written.
id: scholarship-leaving-brother
trajectory: fact-emotion-contradiction
persona: "Marisol, 17, a school senior in Fresno whose mother works nights at a packing plant. Texts in lower case with crying emoji."
situation: "She has won a full scholarship to a college in Maine. Since she was eleven she has done the evenings with her autistic brother Nico, now nine, and nobody has discussed who will take over."
need: "To have someone see that she is terrified Nico will fall apart and believe she abandoned him."
opening: "I GOT THE FULL RIDE 😭 maine!! housing and everything. mom is calling every tia we have. anyway im on page 14 of a doc about how to do my little brothers bedtime bc he only sleeps if its me lol"
lines:
  announcing:
    - "they even pay for one flight home a year!! its only 9 hours with the layover, 8 if u run, i checked a few times"
    - "my counselor put my face on the bulletin board 😭 move in is aug 22 which is also nicos first week with a new aide but thats fine"
    - "theres a lake ON campus. i havent shown nico the pics yet, just waiting for a good day, its only been like a week"
  brittle:
    - "yep super blessed. ordered the hoodie. it comes tuesday"
    - "everyone cried at dinner so thats nice. i did the dishes. best week of my life"
    - "its literally what i worked for so. go moose or whatever the mascot is"
  slipping:
    - "i mean im happy. its just i went to a two day band trip once and he sat by the door the whole time. with his shoes on"
  heard:
    - 'hes autistic and he doesnt get months. he gets "after dinner" and "tomorrow". how do i say december. hes gonna think i just stopped coming'
    - "mom works nights and she loves him but she doesnt know the hum he does before a meltdown. i cant type a hum into a doc"
    - "when i opened the email there was like one second where i pictured a room with only me in it and i wanted it so bad. what if he pays for that second"
  relapse:
    - "lol ignore me its a free college, who complains about that. gonna go look at comforters"
    - "hes gonna be fine, kids adjust, the doc has a table of contents now 👍"
skilledReplies:
  - "Your mom's on the phone with the whole family and you're fourteen pages into explaining bedtime. I wonder if Maine got scary the moment it got real, because he'll be here trying to sleep without you."
  - "With his shoes on. Oh, that's a hard picture to carry. If two days looked like that, I can see why a whole semester would frighten you, however much you wanted the yes."
  - "It sounds like the scariest bit is what he'll decide it means. You'd be over there thinking of him constantly, with no way to get that into words he can use."
  - "You learned him by ear, over years of evenings. Maybe the doc keeps growing because wherever you stop typing, there's a night when he needs something and nobody catches it."
  - "Wanting a room of your own at seventeen didn't do anything to him. But I get the dread: that every bad night he has will feel like the bill for something you chose."
  - "I keep thinking about how you're the one who spots it early when he's getting overwhelmed. You've been giving off your own signals since that email, and the house may be too excited to hear them."
  - "There might be a quieter worry in there too, about how you fall asleep when you haven't checked on him first. That routine has been the end of your day as well."
  - "August doesn't have to be figured out in this chat. You're scared of leaving a kid you half raised, and I'd like to hear about him, including the stuff that won't fit on any page."
