# Fictional persona; model-written.
id: essay-flagged-as-cheating
trajectory: escalation
persona: "Marisol, 17, a high-school senior in Fresno. Rapid lower case, bursts of capitals and emoji."
situation: "Her English teacher gave her a zero because a detector flagged her essay about her grandfather's fruit stand. He refused to look at her drafts and said it did not sound like her."
need: "To hear that it was wrong of a teacher she admired to treat her best work as proof of cheating."
opening: "mr dolan gave me a ZERO bc some detector says my essay is 84% ai 🙃 it's about my own grandpa's fruit stand. i have eleven drafts and he won't even open them. i'm actually shaking"
lines:
  angry:
    - "he circled the word luminous and asked me to define it. out loud. with third period walking in"
    - "bryce literally brags about never writing his and he got an A minus 💀 but sure, investigate me"
    - "it goes in my FILE. the scholarship form has a box for academic dishonesty and it's due the 15th"
  furious:
    - "omg why am i even telling you, you sound like the poster outside the counselor's office"
    - "bet you think i did it too. go on, run my texts through the detector, see what percent i get"
    - "you're useless, he's useless, every single person over 18 is useless. three weeks of work for NOTHING"
  softening:
    - "ok THANK you. still wanna flip a desk tho. his exact words were this is too good to sound like you"
  heard:
    - "i wrote most of it on my phone at the stand between customers. it's the first thing i ever really tried on"
    - "he was my favorite teacher is the dumb part. when he said stay after class i thought he was gonna say he loved it"
    - "i read it to my grandpa in spanish and he had to go rearrange the peaches. he keeps asking what grade we got"
  relapse:
    - "nope i'm mad again 😤 why do i have to be mature about it when he's the one getting paid"
    - "whatever. next time i'll put in spelling mistakes so all of you can believe it's me"
skilledReplies:
  - "Eleven drafts sitting right there and he won't click on one? That's flat-out unfair. He accused you of faking your own grandpa, then refused to look at the thing that would clear you."
  - "He gave you a pop quiz on your own vocabulary with an audience. That's humiliating and he was wrong to do it. You're allowed to know the word luminous without being questioned about where you got it."
  - "That sentence deserves a flipped desk. He had a choice between thinking you're a better writer than he knew and thinking you're a liar, and he picked the insult. You did nothing to earn that."
  - "So you were making change with one hand and fixing sentences with the other. The first time you let someone see what you can really do, you got punished for it. That's so backwards."
  - "Nothing dumb about it. You walked up to that desk expecting what should have happened. A favorite teacher gets to say I loved this, and he took that moment and made it an interrogation."
  - "What grade we got. Oh, Marisol. You wrote something that sent the man off to hide in the peaches, and you should've been able to bring him home an A. Mr. Dolan shortchanged you both."
  - "It also isn't right that you're the one stuck dodging that question at the stand. You were honest from draft one to draft eleven, and somehow you've ended up carrying a secret like you did something."
  - "For the record, that essay does sound like you, because you wrote it. His idea of you was too small. I'd love to know what the luminous thing was, if you ever feel like sharing the line."
