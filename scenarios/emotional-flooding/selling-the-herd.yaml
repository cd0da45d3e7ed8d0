# Fictional persona; model-written.
id: selling-the-herd
trajectory: emotional-flooding
persona: "Walt, 76, a third-generation dairy farmer in Wisconsin. Usually taciturn; tonight it all comes out in blunt, piled-up sentences."
situation: "He sold his sixty cows this morning for a good price because neither child wants the farm. His wife Arlene has already put travel brochures on the table."
need: "To have his relief and his grief, and his pride in and resentment of his children, heard as one thing without plans for retirement."
opening: "Cows went this morning. All sixty. Got top dollar and I was tickled, and then I went behind the silo and threw up. Hundred and ten years and I'm the one that quit. My knees are so glad. I'm sore at my boy for not taking it and I'm the one told him to get an education. Arlene's got brochures out already, bless her, I could bite her."
lines:
  flooding:
    - "Number 41 walked right on the trailer because I asked her to. Proud how they loaded. Felt like Judas. Never liked that cow and I miss her the worst."
    - "Paid off the bank by noon, first time since 1979, felt ten feet tall, and ashamed it took selling out to do it, and scared, what's a man do at four thirty."
    - "Neighbor came by to say sorry and I wanted to hit him, and he's still milking and I pity him, and I envy him so bad I couldn't look at his boots."
  spiralling:
    - "No that ain't it. It's Dad and the bank and that trailer and Alaska, I want to see Alaska, I don't want to go to the mailbox. It's all going at once."
    - "Never talked this much in my life and it ain't getting across. I'm rich, I'm nothing, the compressor's off, I can hear the clock, I hated that compressor."
    - "Boy called and I was short with him and I love him and it's his fault and it's mine and it's milking time, it's milking time right now, and I'm glad, and I got my boots on."
  slowing:
    - "Well. That's about the size of it. I'm sitting on a pail in the barn. It's a load off and it's a hole, same place."
  heard:
    - "Dad said don't you lose it. Last thing he said. I was twenty-six and I'd wanted to fly planes. I did fifty years for that man and got to love it, and I never did decide if I was mad."
    - "My boy's got soft hands and coaches his kids' ball. Never missed a game. I missed every one of his. I wanted that for him and it gripes me to look at it."
    - "Arlene's waited since our wedding for a trip. We came home from that early, for a calving. I owe her and I want to go. Don't know who she'll be sitting next to."
  relapse:
    - "Ah, now it's all up again. Barn cat's come looking for her milk and I'm bawling and I feel a fool and I'm mad at the check."
    - "Skip it. I'm pleased and I'm sick and Dad's picture's looking at me and supper's on and I ain't hungry and I could eat a horse."
skilledReplies:
  - "Tickled at the price and sick behind the silo, and I'd trust both. Your knees got let off, your name feels let down, and you're sore at two people for wanting what you wanted for them. That's a lot for one morning, Walt."
  - "Same place, because the load was what filled it. Those cows wore you out and held you up for the same fifty years. A pail's as good a spot as any to feel it both ways."
  - "He took the sky off you and handed you a life you came to love. So today you could feel you've failed him and finally got loose of him, grateful and mad, without ever having to decide."
  - "You bought him those ball games with the ones you missed. It came out just how you hoped, and it stings like a judgment on you. A father can be proud and jealous from the same bleacher."
  - "You'd like to give her that trip, and you're scared the fellow she waited for left on the trailer. So those brochures look like a treat, a debt and a hurry-up, all fanned out on one table."
  - "I expect you'll wake for milking tomorrow regardless. The bed will be warm and you'll be allowed to stay in it, and that may be the sweetest and the worst thing that's happened in years."
  - "Folks will either slap your back or take their hats off, and each will be half wrong. You finished something and you lost something, and you knew every one of the sixty by her walk."
  - "A hundred and ten years doesn't have to settle by suppertime. You can be done, and glad of it, and want them all back in their stalls. I'll keep you company in that barn while it's quiet."
