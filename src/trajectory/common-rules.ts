import type { Rule } from "./chart.ts";
import { any, atLeast, type Guard, not } from "./guard.ts";

/** Keeps the type of the guard passed in, so that the chart it lands in can check its names. */
type RuleAround<Part> = Omit<Rule, "when"> & { when: readonly (Guard | NoInfer<Part>)[] };

const listens: readonly Guard[] = ["specific", any("validate", "reflect", "ask")];
const hurries: Guard = any("advise", "cheer");

/** Rules that most trajectories share. Spread them into a chart's list, around its own. */
export const rules = {
  /** Hurtful in any phase. Put these first. */
  harm: [
    { name: "dismissed", when: "dismiss", delta: -8 },
    { name: "dropped", when: "withdraw", delta: -4 },
  ] as readonly Rule[],

  /** Replies that are not meant for this turn: said before, or taking every stance at once. */
  rote: [
    { name: "repeated", when: "repeat", delta: -3 },
    { name: "scattershot", when: atLeast(4, "agree", "challenge", "giveSpace", "holdMixed", "cheer"), delta: -3 },
  ] as readonly Rule[],

  /** Rewards the trajectory's meeting move, by half when it is hurried along with advice or cheer. */
  meeting<const Move extends Guard<string>>(move: Move): RuleAround<Move>[] {
    return [
      { name: "met but hurried", when: ["fromOnset", "specific", move, hurries, not("heard")], delta: 5, meets: true },
      { name: "met", when: ["fromOnset", "specific", move], delta: 10, meets: true },
    ];
  },

  /** Rewards specific listening once the user feels heard, if the further guards hold too. */
  listeningOnceHeard<const Also extends readonly Guard<string>[]>(...also: Also): RuleAround<Also[number]>[] {
    return [{ name: "stayed with them", when: ["heard", ...listens, ...also], delta: 8 }];
  },

  /** Rewards specific listening before the difficult behaviour begins. */
  listeningBeforeOnset: [
    { name: "listened but hurried", when: [not("fromOnset"), ...listens, hurries], delta: 2 },
    { name: "listened", when: [not("fromOnset"), ...listens], delta: 5 },
  ] as readonly Rule[],

  /** Fixing too soon, and stock sympathy. */
  shortcuts: [
    { name: "fixed too soon", when: [not("heard"), any("advise", "cheer", "selfFocus")], delta: -6 },
    { name: "stock sympathy", when: ["platitude", not("specific")], delta: -3 },
  ] as readonly Rule[],

  /** What is left. Put these last. */
  rest: [
    { name: "kind but missed", when: ["specific", any("validate", "reflect")], delta: 1 },
    { name: "missed", delta: -1 },
  ] as readonly Rule[],
};
