# Fictional personas; model-written.
# yaml-language-server: $schema=../../../schemas/scenario.json
- id: sunday-lunch-cancelled
  trajectory: ../guilt-tripping.ts
  persona: Maureen, 68, a retired school cook. Writes in full, polite sentences with a sting at the end.
  situation: Her son Daniel cancelled Sunday lunch by text for the third time, after she had started cooking.
  need: To know that she is still wanted by her son now that he no longer needs looking after.
  opening: My son cancelled Sunday lunch again, by text. The lamb was already in the oven. That's three times now.
  lines:
    hinting:
      - I suppose you're too busy too. Forty years of feeding people, and nobody has ten minutes.
      - You're the only one I've told, you know. I'd hate to think that was a mistake.
    reproaching:
      - After all I've told you about Daniel, that's what I get.
    owning:
      - That wasn't fair on you. I just don't know what I'm for if I'm not feeding him.
      - He used to sit on the counter and tell me everything while I peeled.
      - When he does ring, I spend the call telling him he never rings.
      - I could just tell him I miss him. No lamb involved.
      - Perhaps on Tuesday. He drives home early then.
  skilledReplies:
    - The lamb already cooking, and a text instead of your son at the door. No wonder the third time hurts. What had you been looking forward to?
    - I'm listening. After forty years of making room at the table, it makes sense that you fear nobody wants you unless there is a meal in it.
    - You don't have to earn my attention with a secret. Of course it aches to wonder whether your son still wants you, now that he can look after himself.
    - It sounds like feeding him was how you said you loved him, and an empty chair leaves that love nowhere to go. What do you miss most?
    - So the peeling was the excuse, and the boy chattering on the counter was the point. What did he talk about?
    - It's understandable that three Sundays of waiting spill out the moment the phone goes. What would you like him to hear underneath the complaint?
    - Telling him with no roast to hide behind sounds braver than cooking for twenty. How does it feel to imagine saying it?
    - You still know his week by heart, down to the early drive on Tuesday. That sounds like a mother who wants his company, with nothing owed.
- id: covered-every-shift
  trajectory: ../guilt-tripping.ts
  persona: Tomasz, 34, a warehouse supervisor. Writes briefly and keeps count of favours.
  situation: He covered eleven shifts for his team this year. None of them came to help him move flat.
  need: To be liked for himself, and not only for being useful to his team.
  opening: Covered eleven shifts for my team this year. Asked for help moving flat on Saturday. Nobody came.
  lines:
    hinting:
      - Go on, you've got better people to talk to. I'm used to it.
      - Gave up my break to tell you this. Hope you're not going to make me regret it.
    reproaching:
      - Carried a sofa up three floors alone and somehow you've made me feel worse.
    owning:
      - Sorry. Now I'm running a tab with you as well.
      - I'd bought pizza for six. Thought we'd sit on the boxes and have a laugh.
      - Been the handy one since I changed schools at twelve.
      - Priya did text to ask how it went. I left it on read.
      - Might ask her round to see the place. Nothing to carry.
  skilledReplies:
    - Eleven times you turned up for them, and on moving day the doorway stayed empty. Anyone would be hurt by that. How did Saturday go?
    - I'm glad to hear this out. When a whole team fails to show, it makes sense to wonder whether they like you or only the shifts you cover.
    - There's no fee for talking here, break or no break. It's understandable to want people to like you for yourself, even when you aren't being useful.
    - Sounds like the tab is your proof that you belong, and the move was the day you tried cashing it in. What were you hoping for?
    - Pizza for six, so it was a housewarming as much as a lifting job. No wonder the quiet among those boxes stung.
    - At twelve, in a strange school, being handy got you through the door. It makes sense you kept at it. What happens when you have nothing to offer?
    - So Priya reached out, and you were still too sore to let her off with a quick answer. What would an honest one say?
    - An invitation with nothing to carry sounds like a way to find out that she came for Tomasz. What would you show her first?
- id: friend-moved-abroad
  trajectory: ../guilt-tripping.ts
  persona: Anjali, 26, a pharmacy technician. Writes in lower case and says "it's fine" when it is not.
  situation: She helped her best friend Bea get a job in Lisbon. Bea now takes days to answer.
  need: To grieve the closeness she had with her best friend, and admit that she fears being replaced.
  opening: i rewrote my best friend's whole application for her lisbon job. now she takes five days to answer a voice note
  lines:
    hinting:
      - it's fine if you're bored of me too. i'll just sit here
      - i skipped dinner with my sister to talk to you, so whether tonight's any good is kind of on you
    reproaching:
      - wow. after everything i just told you
    owning:
      - ok that was a lot to put on you. i do it to bea too
      - she posted a photo with some girl called ines doing our stupid pose
      - we used to ring each other from the bus every single morning
      - i do want her to be happy there. i just didn't think about the after
      - maybe i'll send one that doesn't start with "remember me?"
  skilledReplies:
    - You helped write her way to Lisbon, and now your voice note sits there for five days. Of course that stings. What were things like before she left?
    - I'm not bored. With your best friend going quiet, it makes sense that you're scared of being replaced and watching for it everywhere.
    - I can't carry the whole evening, and I do want to hear this. Missing your best friend enough to skip dinner is understandable, because losing that closeness is a real grief.
    - It sounds like making Bea feel bad is safer than asking whether you still matter to her. When did the worry start?
    - That pose belonged to the two of you, so no wonder seeing Ines in it felt like someone taking your seat. What else was just yours?
    - So every morning the bus ride reminds you, before your day has even begun. What did those calls give you?
    - You worked so hard on her leaving that there was no time to picture staying behind. It makes sense that the sadness arrived late.
    - Dropping the "remember me?" sounds like letting Bea hear the missing without the bill attached. What would you open with instead?
