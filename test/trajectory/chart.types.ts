// Checked by tsc, not run: each misspelling below must be a compile error.
import { any, defineTrajectory, not, rules } from "../../src/index.ts";

const about = { id: "typed", version: 1, summary: "Typed.", onset: 0 };
const meta = { direction: "Talk." };
const states = { a: { meta } };

defineTrajectory({
  ...about,
  moves: { joke: "jokes" },
  rules: [...rules.meeting(any("joke", "ask")), { name: "r", when: not("joke"), delta: 1 }],
  initial: "a",
  states,
});
// @ts-expect-error a misspelt move
defineTrajectory({ ...about, rules: [{ name: "r", when: ["ask", not(any("agre"))], delta: 1 }], initial: "a", states });
// @ts-expect-error a misspelt move in shared rules
defineTrajectory({ ...about, rules: [...rules.meeting("agre")], initial: "a", states });
// @ts-expect-error a misspelt first phase
defineTrajectory({ ...about, rules: [], initial: "b", states });
// @ts-expect-error a misspelt target
defineTrajectory({ ...about, rules: [], initial: "a", states: { a: { meta, on: { reply: [{ target: "b" }] } } } });
const on = { reply: [{ guard: "herd", target: "a" }] } as const;
// @ts-expect-error a misspelt fact in a transition
defineTrajectory({ ...about, rules: [], initial: "a", states: { a: { meta, on } } });
