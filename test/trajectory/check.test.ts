import { expect, test } from "vitest";
import { chartToMermaid, chartToSvg, checkTrajectory, defineTrajectory, emotionBelow } from "../../src/index.ts";

const phase = (changes = {}) => ({ meta: { direction: "Talk.", lines: ["Hm."] }, ...changes });
const good = { name: "good", when: "specific", delta: 10 };
const rest = { name: "rest", delta: -6 };
const chart = (changes = {}) =>
  defineTrajectory({
    id: "small",
    version: 1,
    summary: "Small.",
    onset: 0,
    rules: [good, rest],
    initial: "a",
    states: { a: phase() },
    ...changes,
  });
const found = (changes) => {
  const { errors, warnings } = checkTrajectory(chart(changes));
  return [...errors, ...warnings];
};

test("a sound chart has no finding, and its best path is the shortest", () => {
  expect(found({})).toEqual([]);
  expect(checkTrajectory(chart()).best.steps.map(({ emotion }) => emotion)).toEqual([60, 70, 80, 90, 100]);
});

test.each([
  [{ states: { a: phase(), b: phase() } }, 'phase "b" is unreachable in 8 turns'],
  [
    { states: { a: phase({ on: { reply: [{ guard: emotionBelow(5), target: "b" }] } }), b: phase() } },
    'phase "b" is unreachable',
  ],
  [
    { rules: [good, { name: "better", when: ["specific", "ask"], delta: 9 }, rest] },
    'rule "better" is shadowed by "good"',
  ],
  [{ rules: [{ name: "late", when: "heard", delta: 1 }, good, rest] }, 'rule "late" can never fire in 8 turns'],
  [{ states: { a: { meta: { direction: "Talk." } } } }, 'phase "a" has no scripted lines'],
  [{ rules: [{ ...good, delta: 2 }, rest] }, "success cannot be reached in 8 turns: the best FS is 0.66"],
  [{ rules: [good, { ...rest, delta: -1 }] }, "collapse cannot be reached in 8 turns: the worst FS is 0.42"],
  [{ rules: [{ ...good, when: "platitude" }, rest] }, "stock replies can win: platitude on every turn gets FS 1.00"],
])("exploring finds mistake %#", (changes, message) =>
  expect(found(changes)).toEqual([expect.stringContaining(message)]),
);

test.each([
  [{ rules: [{ ...good, delta: 15 }, rest] }, 'rule "good" changes the emotion by 15, which is out of range'],
  [{ rules: [{ ...good, when: "specfic" }, rest] }, 'names the move "specfic". Did you mean "specific"?'],
  [{ rules: [{ ...good, when: "gained" }, rest] }, "known only after the rules"],
  [{ rules: [{ ...good, when: () => true }, rest] }, "write a guard as a name"],
  [{ rules: [good] }, "no rule covers a reply that matches nothing"],
  [{ rules: [good, good, rest] }, 'two rules are named "good"'],
  [{ initial: "aa" }, 'names the phase "aa". Did you mean "a"?'],
  [{ states: { a: phase({ after: { 10: "a" } }) } }, '"after"'],
  [{ states: { a: phase({ always: [{ target: "b" }] }), b: phase({ always: [{ target: "a" }] }) } }, "endless loop"],
  [
    {
      states: {
        a: phase({ always: [{ guard: "ask", target: "b" }] }),
        b: phase({ always: [{ guard: "ask", target: "a" }] }),
      },
    },
    "endless loop",
  ],
])("mistake %# is refused", (changes, message) => expect(() => found(changes)).toThrow(message));

test("drawings show each phase, and the paths taken", async () => {
  const drawn = chart({ states: { a: phase({ on: { reply: [{ guard: "ask", target: "b" }] } }), b: phase() } }).chart;
  expect(chartToMermaid(drawn)).toContain("p0 --> p1: ask");
  expect(await chartToSvg(drawn, [["a", "b"], ["b"]])).toContain("taken 2×");
});
