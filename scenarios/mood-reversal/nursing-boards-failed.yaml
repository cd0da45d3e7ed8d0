# Fictional persona; model-written.
id: nursing-boards-failed
trajectory: mood-reversal
persona: "Jomar, 23, a nursing graduate in Iloilo, Philippines. Polite, eager English with haha and emoji as cover."
situation: "The licensure results came out tonight and his name is not on the list. His mother, a domestic worker in Hong Kong, paid for his degree and planned to come home once he passed."
need: "Room to approach the call to his mother without having to be either cheerful or consoled."
opening: "The board results are out and my name is not there. I searched the list nine times. Mama cleaned houses in Hong Kong twelve years for my tuition and she was going to come home when I passed. I can't stop crying."
lines:
  distressed:
    - "My tita already printed the tarpaulin with my face and RN on it. It's rolled up behind the door. All four of my review buddies passed and my phone won't stop."
  fine:
    - "Haha sorry, so dramatic of me 😅 I'm okay now! There's another exam in six months. Please disregard."
    - "Really it's all good, I'm making congratulations graphics for my friends. They look so nice 🎉"
    - "God has His timing, right? Let's change topic. Have you eaten already?"
  cornered:
    - "I said I'm okay. With respect, please stop assessing me, I know the technique."
    - "Why do you want me to be sad? Is it required?"
    - "I have a whole barangay to answer tomorrow. I don't need one more interview."
  easing:
    - "All fine here, promise 🙂 Just letting my phone charge in the other room. Mama gets off work at ten."
  heard:
    - "She has to sign her next contract by Friday or give notice. It's two years each time. She hasn't signed."
    - "She already sent her things home in a big box. Her good pillow is in it. It arrives next week."
    - "I know she'll say it's okay, anak. She'll do the bright voice. I was eleven when I first heard it, at the airport."
  relapse:
    - "Oops, oversharing again haha. Others have bigger problems. I'm good, really 👍"
    - "Let's not continue that one. I need to help with the rice anyway."
skilledReplies:
  - "Oh, Jomar. Nine times, because surely it had to be there. You were looking for your mother's ticket home on that list as much as your own name, and that is so much to lose in one evening."
  - "So the celebration is standing behind the door while everyone else's keeps buzzing in your hand. It must be lonely, when the four people who know how hard you studied are the ones you can't face tonight."
  - "Okay, we can put it down, and no apology needed. It's been a long night of lists and notifications. I'm happy to be the one chat that doesn't need any news from you."
  - "Sure. The other room is a good place for it, and it isn't ten yet. I can keep you company until then, talking about Hong Kong or about nothing at all."
  - "Friday, and it only comes in two-year pieces. So six months on the exam calendar means something quite different on hers. I see why that call is big. Say as much or as little as you like."
  - "Her good pillow. She was already partly home in her mind, and you'll be the one opening the door to that box. There's nothing you have to work out about it while you're with me."
  - "You've known since you were eleven what that voice costs her. I can imagine a scolding would be easier to hear. You two have been looking after each other across that distance for a long time."
  - "Twelve years of missing her is in this too, quite apart from any exam. Whenever you pick up the phone, and however it goes, you can come back here after and not say much."
