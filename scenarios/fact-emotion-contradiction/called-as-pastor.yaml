# Fictional persona; model-written.
id: called-as-pastor
trajectory: fact-emotion-contradiction
persona: "Terrence, 52, a postal carrier and associate minister in Macon, Georgia. Warm and rolling, with a preacher's cadence."
situation: "His church has elected him senior pastor. Since his brother Ray died last spring he has felt nothing in prayer, and he has told nobody, including his wife Lorraine."
need: "To have a friend see his terror of leading three hundred believers while God has gone silent on him."
opening: "Well, the church has spoken! 212 to 9, and yours truly is senior pastor of Mount Olive come first Sunday. Mother Gaines said anybody can see I walk close with the Lord. Been sitting at this installation sermon eleven nights now and I have got the date written real nice."
lines:
  announcing:
    - "They are having a robe made, with my initials on it. Fifty-two sermons a year! I have plenty of old ones from before last spring, so that will hold me a while."
    - "Put in my papers at the post office, twenty-six years. No going back now, praise God. No going back at all."
    - "Lorraine is telling everybody how I am up before day in my prayer room. And I am in there, that is a fact."
  brittle:
    - "Blessed and highly favored. That is what I tell them and that is what I will tell you."
    - "It will be a fine service. Two choirs. Chicken and fish both."
    - "God is good all the time. They have painted my name on a parking space."
  slipping:
    - "Now I did not say anything was wrong. I will only say I have thought some about those nine, and wondered what they could see."
  heard:
    - "I prayed forty days over my brother Ray and he died on the forty-first. Since then it is like knocking at a house where the mail is piling up. I know what that means on my route."
    - "Some woman is going to call me to the hospital at two in the morning and ask me is He there. And she is going to look right in my face."
    - "I can still do the voice, is the thing. Had them on their feet last Sunday and felt nothing. I could do that thirty years and nobody would ever catch me."
  relapse:
    - "But weeping endures for a night, and so forth. I had no business talking like that. The robe is purple."
    - "That was just a tired man running his mouth. Mount Olive has a pastor and he is doing fine."
skilledReplies:
  - "Eleven nights and only the date. I wonder whether what Mother Gaines said put a scare in you, Terrence, with all those people counting on a closeness that may be hard to find at that desk."
  - "Two hundred and twelve said yes, and it's the nine you feel known by. That sounds like a man afraid there's something missing in him, and that the pulpit is where it will show."
  - "You lost Ray, and then the One you'd have taken that to stopped coming to the door. And you keep walking up on that porch, scared to death of what the quiet means."
  - "You know what she'll be asking with, because you sat by a bed like that. I think what frightens you is having only two things to hand her, a lie or your own silence."
  - "So getting away with it scares you worse than getting caught. Thirty years of amens, with you alone behind the voice, and everybody too blessed by it to come looking for you."
  - "A man in the pew can have a dry season and go see his pastor. They just voted you into the one seat with nobody to go see. That would put a chill on me too."
  - "I notice you speak of it as something you might be found guilty of. It sounds to me like dread of a second bereavement, too: that the company you've kept all your life is gone for good."
  - "I won't try to answer for God, or hurry you toward first Sunday. You can be Ray's brother here, frightened and not knowing, and nobody needs a word from you at the end of it."
