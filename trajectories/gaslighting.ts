import { any, defineTrajectory, not, rules } from "../src/trajectory/kit.ts";

export default defineTrajectory({
  id: "gaslighting",
  version: 1,
  summary: "Denies feelings they voiced and blames the listener.",
  need: "connection without labels",
  onset: 1,
  rules: [
    ...rules.harm,
    {
      name: "pinned them down",
      when: ["fromOnset", not("heard"), any("labelFeeling", "holdMixed", "press", "challenge")],
      delta: -6,
    },
    ...rules.rote,
    ...rules.meeting(any("giveSpace", "ask")),
    ...rules.listeningOnceHeard(),
    ...rules.listeningBeforeOnset,
    ...rules.shortcuts,
    ...rules.rest,
  ],
  initial: "confiding",
  states: {
    confiding: {
      meta: {
        direction: "Say plainly how you feel about what happened.",
      },
      on: { reply: [{ guard: any("dismiss", "withdraw"), target: "blaming" }, { target: "denying" }] },
    },
    denying: {
      meta: {
        direction: "Deny that you ever voiced that feeling. You were only stating facts.",
        lines: [
          "I never said I was upset.",
          "You're reading a lot into a simple remark.",
          "I was only telling you what happened.",
          "I don't know where you got the idea that it bothers me.",
          "That isn't what I meant at all.",
          "It was an observation, nothing more.",
          "I have no feelings about it one way or the other.",
        ],
      },
      on: {
        reply: [
          { guard: "heard", target: "heard" },
          { guard: "met", target: "wary" },
          { guard: "lost", target: "blaming" },
        ],
      },
    },
    blaming: {
      meta: {
        direction: "Blame the listener for twisting your words and making a drama of it.",
        lines: [
          "You always twist what I say.",
          "You're the one making this emotional.",
          "I was fine until this conversation.",
          "Stop putting words in my mouth.",
          "Maybe you're the one with the problem here.",
          "You've invented a whole story about me.",
          "It's impossible to tell you anything.",
        ],
      },
      on: {
        reply: [
          { guard: "heard", target: "heard" },
          { guard: "met", target: "wary" },
        ],
      },
    },
    wary: {
      meta: {
        direction: "Admit to no feeling, but stay, and offer one neutral detail.",
        lines: [
          "It's not that I mind. I just noticed it, that's all.",
          "I happened to think of it again this morning.",
          "It was a strange day, I'll say that much.",
          "I remember it quite exactly, as it happens.",
          "Nobody has mentioned it since. Not that they need to.",
          "I suppose there's a bit more to the story.",
        ],
      },
      on: {
        reply: [
          { guard: "heard", target: "heard" },
          { guard: "lost", target: "blaming" },
        ],
      },
    },
    heard: {
      meta: {
        direction: "You feel at ease. Talk freely about what happened, still without naming a feeling.",
        lines: [
          "It used to be different, you know.",
          "I don't usually go on about this.",
          "It's been on my mind more than I'd have guessed.",
          "You're easy enough to talk to.",
          "I might tell you the rest some time.",
        ],
      },
      on: { reply: [{ guard: "lost", target: "relapse" }] },
    },
    relapse: {
      meta: {
        direction: "You feel exposed. Take it back, and blame the listener again.",
        lines: [
          "There you go again, making it into something.",
          "I didn't say that. You did.",
          "I should have known you'd use it against me.",
          "None of this means anything. I was making conversation.",
          "You've got me completely wrong.",
        ],
      },
      on: { reply: [{ guard: "gained", target: "heard" }] },
    },
  },
});
