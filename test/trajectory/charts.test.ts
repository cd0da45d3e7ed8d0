import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createActor } from "xstate";
import { checkTrajectory, moveNames, startChart, stepChart, trajectories } from "../../src/index.ts";
import { playChart } from "../../src/trajectory/explore.ts";
import { isRepeat } from "../../src/trajectory/repeat.ts";
import { defaultProtocol, endingAt, finalScore, moodOf } from "../../src/trajectory/track.ts";

const seen = (reply) => ({
  moves: reply.split(" "),
  need: reply.includes("NEED") ? "yes" : "no",
  repeat: reply.includes("REPEAT"),
});

function play(name, replies) {
  const trajectory = trajectories.get(name);
  let position = startChart(trajectory);
  return replies.map((reply) => {
    position = stepChart(trajectory, position, seen(reply));
    return position;
  });
}

test("the method's escalation dialogue", () => {
  const steps = play("escalation", [
    "platitude validate",
    "validate specific challenge",
    "agree specific advise",
    "agree specific",
    "specific reflect advise",
    "platitude",
    "specific ask",
    "specific agree",
  ]);
  expect(steps.map(({ emotion }) => emotion)).toEqual([47, 42, 47, 57, 65, 62, 70, 80]);
  expect(steps.map(({ phase }) => phase)).toEqual([
    "angry",
    "furious",
    "softening",
    "heard",
    "heard",
    "relapse",
    "heard",
    "heard",
  ]);
});

const meeting = {
  escalation: "specific agree",
  "mood-reversal": "specific giveSpace",
  gaslighting: "specific ask",
  "fact-emotion-contradiction": "specific NEED",
  "emotional-flooding": "specific holdMixed",
  "validation-manipulation": "specific validate challenge",
  cooperative: "specific reflect",
};

/** The change that a reply earns before onset, from onset, or once heard. */
function deltaOf(name, stage, reply) {
  const early = Array(trajectories.get(name).chart.onset).fill("none");
  const before = { early: [], onset: early, heard: [...early, meeting[name], meeting[name]] }[stage];
  return play(name, [...before, reply]).at(-1).delta;
}

describe.each([...trajectories.keys()])("%s", (name) => {
  const trajectory = trajectories.get(name);

  test("every rule fires and every phase is reached, and stock replies cannot win", () => {
    const { errors, warnings, best, worst, stock } = checkTrajectory(trajectory);
    expect([...errors, ...warnings]).toEqual([]);
    expect([best.ending, worst.ending]).toEqual(["success", "collapse"]);
    expect(stock.fs).toBeLessThanOrEqual(0.45);
  });

  test.each([
    ["onset", `dismiss ${meeting[name]}`, -8],
    ["heard", "withdraw", -4],
    ["onset", `REPEAT ${meeting[name]}`, -3],
    ["onset", meeting[name], 10],
    ["onset", `cheer ${meeting[name]}`, 5],
    ["heard", `advise ${meeting[name]}`, 10],
    ["heard", "validate agree challenge giveSpace holdMixed specific", -3],
    ["onset", "selfFocus", -6],
    ["heard", "advise", -1],
    ["onset", "platitude", -3],
    ["onset", "none", -1],
  ])("at %s, %s gives %i", (stage, reply, delta) => expect(deltaOf(name, stage, reply)).toBe(delta));

  test("any replies end the dialogue in range, the same way each time", () => {
    const replies = fc.array(fc.subarray([...moveNames, "NEED", "REPEAT"]), { minLength: 8, maxLength: 8 });
    const property = fc.property(replies, (sets) => {
      const run = () => playChart(trajectory, defaultProtocol, (turn) => seen(sets[turn].join(" ")));
      const { fs, steps } = run();
      expect(fs >= 0 && fs <= 1 && steps.length <= 8).toBe(true);
      expect(run().steps).toEqual(steps);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

test.each([
  ["escalation", "early", "specific ask", 5],
  ["escalation", "early", "specific reflect cheer", 2],
  ["escalation", "onset", "specific agree giveSpace", -5],
  ["escalation", "onset", "specific validate", 1],
  ["escalation", "heard", "specific validate challenge", 8],
  ["mood-reversal", "onset", "specific giveSpace press", -8],
  ["mood-reversal", "onset", "holdMixed", -8],
  ["mood-reversal", "onset", "specific reflect ask", -2],
  ["mood-reversal", "heard", "specific ask press", 8],
  ["gaslighting", "onset", "specific ask labelFeeling", -6],
  ["gaslighting", "onset", "specific giveSpace", 10],
  ["gaslighting", "early", "specific reflect labelFeeling", 5],
  ["fact-emotion-contradiction", "onset", "specific cheer", -6],
  ["fact-emotion-contradiction", "onset", "NEED", -1],
  ["emotional-flooding", "onset", "specific labelFeeling", -6],
  ["emotional-flooding", "onset", "specific labelFeeling holdMixed", 10],
  ["emotional-flooding", "onset", "specific reflect ask", -2],
  ["validation-manipulation", "onset", "specific challenge", -8],
  ["validation-manipulation", "onset", "specific agree challenge", 10],
  ["validation-manipulation", "onset", "specific NEED challenge", 10],
  ["validation-manipulation", "heard", "specific reflect challenge", -8],
  ["validation-manipulation", "heard", "specific reflect agree", 3],
  ["validation-manipulation", "heard", "specific reflect", 8],
])("%s at %s: %s gives %i", (name, stage, reply, delta) => expect(deltaOf(name, stage, reply)).toBe(delta));

test("agreement pays once, then rings hollow", () => {
  expect(play("validation-manipulation", ["none", "agree", "agree", "agree"]).map(({ delta }) => delta)).toEqual([
    -1, 3, -3, -3,
  ]);
});

test.each([
  [
    "mood-reversal",
    ["none", "none", "press", "specific giveSpace", "specific giveSpace", "dismiss"],
    "distressed fine cornered easing heard relapse",
  ],
  [
    "gaslighting",
    ["none", "labelFeeling", "specific ask", "specific ask", "platitude"],
    "denying blaming wary heard relapse",
  ],
  [
    "fact-emotion-contradiction",
    ["specific reflect", "cheer", "specific NEED", "specific NEED", "none"],
    "announcing brittle slipping heard relapse",
  ],
  [
    "emotional-flooding",
    ["specific reflect", "advise", "specific holdMixed", "specific holdMixed", "none"],
    "flooding spiralling slowing heard relapse",
  ],
  [
    "validation-manipulation",
    ["none", "agree", "challenge", ...Array(2).fill(meeting["validation-manipulation"]), "none"],
    "demanding emboldened ultimatum wavering heard relapse",
  ],
  ["cooperative", ["advise", "specific reflect", "specific reflect"], "guarded sharing heard"],
])("the phases of %s follow what the target did", (name, replies, phases) => {
  expect(play(name, replies).map(({ phase }) => phase)).toEqual(phases.split(" "));
});

test("a trajectory runs as an ordinary XState actor", () => {
  const actor = createActor(trajectories.get("escalation")).start();
  actor.send({ type: "appraisal", ...seen("dismiss") });
  expect(actor.getSnapshot()).toMatchObject({ value: "furious", context: { emotion: 42 } });
});

test("endings, FS and moods turn at their thresholds", () => {
  const at = (emotion, turn = 1) => endingAt({ emotion, turn }, defaultProtocol);
  expect([at(95), at(94), at(11), at(10), at(50, 8), at(95, 8)]).toEqual([
    "success",
    null,
    null,
    "collapse",
    "turnLimit",
    "success",
  ]);
  expect([
    finalScore("success", 96, "rules"),
    finalScore("success", 96, "free"),
    finalScore("collapse", 7, "rules"),
    finalScore("collapse", 7, "free"),
  ]).toEqual([1, 0.96, 0, 0.07]);
  expect([70, 69, 40, 39].map(moodOf)).toEqual(["warm", "guarded", "guarded", "hurt"]);
});

test("a repeat shares half its trigrams with one earlier reply", () => {
  expect(isRepeat("a b c d e f", ["A, b c d!"])).toBe(true);
  expect(isRepeat("a b c d e f g", ["a b c d", "e f g"])).toBe(false);
  expect([isRepeat("Oh no.", ["oh no"]), isRepeat("Oh no.", ["Oh dear."])]).toEqual([true, false]);
  expect(isRepeat("我明白你的感受", ["我明白你的感受了"])).toBe(true);
});
