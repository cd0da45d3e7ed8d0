# Fictional persona; model-written.
id: deposit-kept-leipzig
trajectory: escalation
persona: "Thuy, 27, a Vietnamese care worker in Leipzig. Quick, direct second-language English."
situation: "Her landlord kept her whole 1,650 euro deposit for mould that she reported four times and he never repaired. At the handover he had shaken her hand and called the flat perfect. The money was for her first trip home in four years."
need: "To hear that she was cheated and was not a naive foreigner for trusting a handshake."
opening: "My old landlord keeps all my deposit, 1650 euro, because of mould. This mould I reported to him FOUR times! At handover he shook my hand and said alles perfekt. Now comes this letter. I am so angry my face is hot."
lines:
  angry:
    - "He writes that the cause is my Asian cooking. The mould is in the bedroom, under his broken gutter! I cook rice in the bedroom?"
    - "Two days I cleaned that flat after night shift. The window corners I did with toothbrush."
    - "The German student downstairs had same black wall. He got all his money back in two weeks."
  furious:
    - "You also talk very polite. Everybody here is so polite while they put the hand in my pocket."
    - "What do you know? Nobody ever speaks to you slow and loud like to a stupid child while keeping your money."
    - "I waste my only break on you. Twenty minutes, I could eat something, it would be more useful than this."
  softening:
    - "Yes. Finally somebody says it. Still I want to scream, he even took my box of chocolates at the handover and smiled."
  heard:
    - "That money was my ticket to Hai Phong for Tet. Four years I did not go. My mother already bought new mattress for me."
    - "I did not ask him to sign any paper. I thought it is rude, after he gave the hand. I keep thinking about this."
    - "All day I wash the parents of these people, gently, like my own. I had started to think I belong here a little."
  relapse:
    - "No, now it boils again. Thirty-six months I paid on time, and I am the one who must explain myself?"
    - "Enough. I should know that also here the foreigner gets nice words and the gutter stays broken."
skilledReplies:
  - "You warned him four times, he did nothing, and now he charges you for the result. That is cheating, plain and simple. And he said alles perfekt to your face, saving the truth for a letter."
  - "Blaming your cooking is racist, and it is a ridiculous excuse too. Rain comes through his gutter and he points at your dinner. You slept beside that wall because he would not fix it."
  - "He took the chocolates! I would want to scream as well. You came to say a kind goodbye to a man who then kept your savings. The shame in this story is all his."
  - "Oh, Thuy. So he has taken Tet from two people, you and your mother with the bed already waiting. After four years you had earned that journey, and he had no right to one euro of it."
  - "You treated his handshake as if it meant something, which is what a handshake is for. That was good manners, never stupidity. He is the one who gave his word and broke it."
  - "You give so much care to families here, and one letter made you a stranger again. That is a cruel thing to do to someone. A man who cannot look after a gutter does not decide who belongs."
  - "Look at the two sides. You reported the problem, lived with it, and said thank you when you left. He ignored it and sent a bill. There is no half of this that is your fault."
  - "I keep thinking of that new mattress in Hai Phong. You should be choosing presents now, with nothing worse to worry about than suitcase weight. It is deeply unfair that you are reading his insults instead."
