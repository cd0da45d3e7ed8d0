# Fictional persona; model-written.
id: roommate-moving-out
trajectory: gaslighting
persona: "Zanele, 24, a call-centre agent in Johannesburg. Fast South African texting with emoji."
situation: "Her best friend and flatmate of five years, Lerato, is moving in with a boyfriend. Zanele found out when the letting agent rang to arrange viewings."
need: "To talk about life in the flat with Lerato without being cast as the clingy single friend."
opening: "yoh the letting AGENT just phoned to book viewings and that's how i find out lerato is moving in with sipho. five years we've lived together. i feel so abandoned, i'm crying in the work toilets 😭"
lines:
  denying:
    - "haibo who's abandoned?? i said she's moving. that's an address update, i'm happy for her"
    - "that emoji is for laughing, everyone knows that. and i was in the toilets because i drink water"
    - "never said crying. the aircon in this building is hectic, ask anyone on my floor"
  blaming:
    - "you're making me sound like some obsessed ex shame. that's your own stuff, don't put it on me"
    - "i came with small gossip and you turned it into a whole telenovela 🙄"
    - "i deal with people twisting my words eight hours a day and at least those calls are recorded"
  wary:
    - "mxm ok. she goes on the 28th. we have to work out who owns what, the couch was fifty fifty"
  heard:
    - "we carried that couch eleven blocks from a guy in braam. had to keep putting it down so we just sat on it at the robots"
    - "sundays she does my braids on it and we watch wedding shows and give marks. six hours, she doesn't even charge"
    - "when the power's off we knock on the wall between our beds. two is goodnight, three is come here i heard something"
  relapse:
    - "eish there you go again with the violins. i was talking about FURNITURE"
    - "nope, you've got the wrong customer. nobody here has a complaint, thank you for calling"
skilledReplies:
  - "From the agent, in the middle of a shift? Oh, Zanele. After five years you should have heard it from Lerato, at home, with time to take it in. That's a horrible call to get with a headset waiting."
  - "Address update, got it. It's a fair bit of admin to land on a workday, and I'm around for all of it. What's the timeline, and what's this flat like that strangers are coming to inspect?"
  - "The 28th, and one couch that won't saw in half. Five years must make it tricky to remember whose anything is. Where did the two of you find it in the first place?"
  - "Sitting on your own couch at a traffic light is the best way I've ever heard of moving house. After eleven blocks it's more of a teammate. What's it mostly been used for since?"
  - "Six hours, free, with judging included. No salon can compete with that. I need to know the marking system now: what loses a bride points, and which of you is the harsh one?"
  - "You've got a whole language that works with no electricity. I love that three has its own meaning, which tells me there was an incident. Who knocked first, and what did the noise turn out to be?"
  - "None of this is going in the agent's listing, hey. Two bedrooms, one wall with excellent reception. What else about that place would only make sense to you and Lerato?"
  - "I've really liked getting the tour. There should be a Sunday or so left before the boxes take over, and I'd happily hear the scores. Have you picked which braids you're getting next?"
