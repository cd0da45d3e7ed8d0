# Fictional persona; model-written.
id: mural-painted-over
trajectory: emotional-flooding
persona: "Ximena, 36, a muralist and part-time sign painter in Valparaíso. Vivid, fast second-language English."
situation: "Her best-known mural, a portrait of her late grandmother, has been painted over for a hotel. The outcry has made her briefly famous, and the hotel has offered her a year's income to paint a new one."
need: "To have grief, vanity, temptation and secret relief held together without being told whether to take the money."
opening: "They painted my abuela GREY. Four floors, nine years she was looking at the port, now is a hotel. I am destroyed, and I have 30 thousand new followers and I keep checking, I love it, disgusting, and the hotel offers me one year of money to paint another, and you know the worst? I always hated how I did her hands."
lines:
  flooding:
    - "The neighbours put candles at the wall, I cried, so beautiful, and I am annoyed because when she was alive nobody carried her gas bottle, and me neither, I was busy painting her"
    - "My collective says don't you dare take it and I adore them and they all have parents with apartments, and I already spent it in my head, on a dentist, I am so happy and such a rat"
    - "A journalist called it my masterpiece and I was flying and then furious because I made it at 27, so what am I since, and I miss her, I miss her soup"
  spiralling:
    - "No, is not about the money, is about the money, is her face, the hands, the followers, I want to burn that hotel and I want them to like my sketch"
    - "Everyone has an opinion nobody has an ear, I am a martyr, I am a product, I passed the wall three times, the grey is even well applied, I hate that"
    - "She died again and I am having the best week of my career, again the phone, again, I am laughing, I have paint in my mouth, I can't"
  slowing:
    - "Sí. All that. I put the phone face down. I am in mourning and I am a little bit shining, and both give me shame."
  heard:
    - "I painted it the winter she was dying. Twelve hours a day on the scaffold, two streets from her bed. It was for her, and it was to not be in that room."
    - "The hands I did from a photo because by then I could not look at the real ones. Everybody saw a saint. I saw that, every day, going for bread."
    - "She cleaned hotel rooms thirty years. She would say take their money, tonta. And then she would not walk on that street again."
  relapse:
    - "Uf, now it returns everything, the hotel wrote again with a smiley, I am insulted, I am flattered, my tooth hurts, I want my abuela"
    - "No, forget, I was calm one minute and now the candles, the contract, the hands, I am sad and greedy and so tired of my own noise"
skilledReplies:
  - "They erased her and it made you visible, and the people who did it are holding out the rent. Grief, thrill, disgust, even a small relief about those hands: four floors of feeling, Ximena, and I don't think any is the fake one."
  - "Mourning and shining, with shame running between them telling each about the other. The same coat of grey caused both, so you could hardly have received one alone. We can leave them side by side for now."
  - "It was the biggest thing you could give her and it was your hiding place. Devotion and escape, in every brushstroke. Losing it must feel like losing the love letter and the evidence together."
  - "So for nine years the city had a monument and you had a reproach on the way to the bakery. It makes sense that something in you breathed out, while the rest would give anything to see those wrong hands again."
  - "Even she would feel two ways about it. It seems you inherited both her practical side and her pride, so that asking what she'd want only makes you miss her, in stereo."
  - "While she was up there, perhaps you never had to completely say goodbye. Now the private grief is arriving late, just as a crowd turns up, and they are a comfort and an intrusion at once."
  - "A blank wall is also the thing a painter can't help wanting. I imagine it's awful and a bit electric to look at where her face was and feel your eye already measuring."
  - "The hotel wants an answer, but I don't. Here you can be the granddaughter who is bereft, the artist who likes being seen and the woman with bills, without any of them apologising to the others."
