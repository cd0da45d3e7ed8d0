# Fictional persona; model-written.
id: first-shift-after-prison
trajectory: gaslighting
persona: "Shaz, 37, from Bradford, eight months out of prison. Sharp, guarded Yorkshire texting."
situation: "A florist offered her a job after a trial week, then withdrew it when head office saw the conviction she had already disclosed. She learned floristry inside and had told her son about the job."
need: "To be talked to as a florist by someone who is not assessing her state of mind."
opening: "florist took the job back. did a full trial week, told em about my record day one, manager hugged me and gave me an apron. now head office says no. im heartbroken, id already told our jayden"
lines:
  denying:
    - "heartbroken?? give over. i said a job fell through. jobs fall through all the time"
    - "i never wanted it that much, its minimum wage to stand in a fridge. dunno where youre getting that from"
    - "only mentioned it to jayden in passing. nowt to be upset about and nobody is"
  blaming:
    - "youre just like probation you. i say one thing and it goes in the notes as summat else"
    - "think you like having a sad ex con to fuss over. gives you a little glow does it"
    - "i were right as rain till you started. youve wound me up and now youll say i kicked off"
  wary:
    - "anyway apron has to go back by friday. ive washed it. one of mine is still in their window as it goes"
  heard:
    - "its the orange one, dahlias and bramble. manager said you cant put bramble in. sold three like it by dinner"
    - "learnt in the prison gardens. we only had what grew by the fence so you got good with weeds. did the flowers for an officers wedding once"
    - "jayden made his nan drive past twice so he could see it. hes nine. he told his teacher my mum does windows, she thinks im a cleaner"
  relapse:
    - "oh here we go, feelings oclock. i were on about dahlias"
    - "dont make it into summat. i never said owt of the sort and you know it"
skilledReplies:
  - "Oh Shaz. You were straight with them from the first morning, did the whole week, and got as far as the hug. Then someone who's never seen you work took it away. And after you'd told Jayden, too."
  - "Fell through, fair enough. You still did a week in a flower shop, and I've heard nothing about that bit yet. What did they have you making, and is there anything left to sort with them?"
  - "Hang on, a trial week and you made the window? Shops don't put just anything where the whole street can see it. Describe it so I'd know which was yours from the pavement."
  - "Three by dinner settles the bramble question. I'd never have thought of it, but I can see the dark against the orange. That's not out of a shop manual, so where did you pick it up?"
  - "So your style comes from making a fence line look like a bouquet, and it was good enough for an officer to walk down the aisle with. What went into that one?"
  - "Does windows! He's not wrong, to be fair. Twice round the block is a proper review from a nine-year-old. Has he got your eye, or is he more for the blackberries?"
  - "I bet you can't pass a verge now without sizing it up. I walk by all that and just see green. What's out at the minute that everyone's daft to ignore?"
  - "I could talk flowers with you all afternoon. Say you had the run of the market, no manager, and it was going on your own kitchen table for you and Jayden. What's the first stem you'd pick up?"
