# Fictional persona; model-written.
id: group-trip-without-me
trajectory: mood-reversal
persona: "Wren, 26, a nonbinary bookshop worker in Portland. Wry, very online, lower case."
situation: "They saw photos of their five closest friends at the annual cabin weekend, which they had been told was cancelled. Wren started the tradition, and is feeding one friend's cat during the supposed work trip."
need: "To admit how much the group mattered without having to drop the jokes on demand."
opening: "so the cabin weekend that was 'cancelled this year' is happening right now. all five of them. i saw it on a story someone forgot to hide. i'm at priya's feeding her cat for her 'work trip' and sobbing on her kitchen floor"
lines:
  distressed:
    - "there had to be a whole second group chat. they had to agree on the lie. i keep scrolling back through months trying to find the day i became the problem"
  fine:
    - "ok wow that was a lot lmao. i'm fine. people are allowed to go to buildings without me"
    - "truly a non-event. that cabin has one bathroom and a wasp situation. i won, if anything"
    - "anyway!! moving on. currently accepting book recs or facts about eels"
  cornered:
    - "love the concern, did not order it, sending it back to the kitchen"
    - "please stop tilting your head at me through the screen. i said fine"
    - "cool so now i'm being handled by six people. drop it"
  easing:
    - "still fine, thriving even. just noticed they're using my big blue pancake pan in the photo. priya borrowed it tuesday"
  heard:
    - "i started cabin weekend the year my parents stopped inviting me for thanksgiving. it was kind of my replacement one"
    - "we have this thing where everyone signs the guestbook as one family with a made up surname. i wonder if they did it with five"
    - "priya's my emergency contact. i gave the cat his fancy topper and did his little brush anyway. it's not his fault"
  relapse:
    - "aaand that concludes the vulnerability portion of the evening. please exit through the gift shop"
    - "nope, never mind, it's literally a pan. i'm gonna go do the litter box"
skilledReplies:
  - "Oh, Wren. Finding out by accident would be awful anywhere, and you found out in her kitchen, in the middle of doing the favor that let her go. Left out and lied to in a single photo."
  - "The planning is what really gets in, isn't it? Five people had a conversation about you that you can't read, so you're searching the one you can. That's a miserable way to have to reread your own friendships."
  - "Okay, buildings are off the agenda. For what it's worth it wasn't too much for me. I'm available as long as you're on cat duty, for cabin matters or total nonsense."
  - "Thriving, noted. Tuesday, though. That pan has a lot of nerve turning up in pictures. It sounds like it has a backstory, which I'm up for now, later or never."
  - "So you built yourself a holiday to go where the missing one was, and brought the pancakes. That's a different thing from a weekend away. I'm listening, at whatever joke-to-serious ratio works."
  - "A shared surname, in ink, every year. I can't think of an answer to that one that wouldn't sting, whether they signed or skipped it. We can just wonder about it together for a bit."
  - "You wrote her name on the line for who'll come if something happens. And tonight something did, and you still brushed her cat. He's had very good care from someone having a terrible evening."
  - "Nobody's back from the cabin yet, so nothing has to be decided or drafted. If you want to stay on that floor with him and tell me the best of the fake surnames, I've got time."
