# Fictional persona; model-written.
id: citizenship-day-flood
trajectory: emotional-flooding
persona: "Yaw, 47, a Ghanaian-born hospital porter in Hamburg. Writes emphatic, rhythmic English with Ghanaian expressions."
situation: "He became a German citizen this morning after eighteen years. He missed his mother's funeral while his papers were unsettled, and today a clerk spoke to him slowly as though he had just arrived."
need: "To have the triumph and the cost held side by side, with nobody telling him whether it was worth it."
opening: "Today they made me German! Eighteen years! I sang the anthem and my chest was full, then I felt like a traitor, and I am so angry because for this one paper I missed my own mother's burial, and it is just A4, chale, ordinary A4. I keep kissing it. I want to throw it in the Elbe."
lines:
  flooding:
    - "On the way out the clerk spoke to me slow slow like a small boy, with the certificate in my hand! I was boiling and I thanked her and I am ashamed and still I love this foolish cold city"
    - "My daughter said Papa now you are like me, and I melted, and it pained me because she cannot greet in Twi, and I envy her, my own child, she got it free"
    - "My brothers are calling me Herr Yaw and already asking for money, I am proud to be the one, I am tired of being the one, I miss them, I have switched off the phone"
  spiralling:
    - "No no it is the paper and the grave and that woman's mouth all together, I am dancing, I am vexed, my head is a lorry station"
    - "Everybody wants me to be one thing! Grateful at work, rich in Kumasi, and I won, and they robbed me, and I watched her coffin on a phone that kept freezing"
    - "Eighteen years eighteen years, I can go anywhere now and who is there to go to, I bought cake, I hate the cake, I am laughing, you are not following me"
  slowing:
    - "Hmm. Yes. I have put it down on the table. I am proud of it and I cannot forgive it. Let me drink some water."
  heard:
    - "If I had travelled that time they would not have let me back. She herself told me, whatever happens, don't come. I obeyed. I wish I had been a worse son."
    - "The anthem surprised me. I planned only to move my lips. But I have pushed half this city down those corridors, and I found that I meant it."
    - "Now I can fly on Friday if I like. I have not looked at tickets. So long as I don't see the grave she is somehow still in the kitchen."
  relapse:
    - "Ah, it has all risen again, the clerk, the coffin, the money, I should be celebrating, I am celebrating, why are my hands shaking"
    - "Leave it, now the neighbours are ringing with flowers and I am touched and where were they for eighteen years and I must go and smile"
skilledReplies:
  - "One sheet of A4 holding your victory and your mother's burial. Of course it gets kissed and threatened with the river. The full chest, the disloyal feeling and the anger all earned their place in those eighteen years."
  - "Let it lie there, unforgiven and yours. You do not have to make peace with that paper in order to be proud of it, or give up the pride to stay faithful to what it took."
  - "You did what she asked, so the certificate is her gift, and it is also what kept you from her. Being her good son and feeling you failed her have become the very same act."
  - "You belonged through those corridors long before any office agreed. So the song came out true, sung to a country that has hurt you, by a man who is still from Kumasi. Tender and galling together."
  - "The door you fought for has opened, and the grave is what stands behind it. I hear you longing to go to her, and also keeping her at her cooking a little longer by staying away."
  - "I think she is the person you would have called this morning. That may be why the joy keeps turning into pain and back again: each time it rises, it goes looking for her."
  - "For so long you had to stay calm at every counter. Now that nobody can send you away, the safety has arrived with all the rage and sorrow you could not afford before, in one delivery."
  - "I will not add it up and tell you whether it was worth it, Yaw. You gained a country and you were not there to bury her. Today is wide enough for dancing and for mourning cloth."
