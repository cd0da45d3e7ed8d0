import type { Contrast } from "./contrast.ts";
import { counted, fixed, listed, percent, withInterval, withRelation } from "./format.ts";
import { groupBy } from "./group.ts";
import { metrics } from "./metrics.ts";
import { probeRates } from "./probes.ts";
import type { Results } from "./results.ts";
import { rounded } from "./statistics/ranks.ts";
import type { ConditionSummary } from "./summary.ts";
import { digitsOf, labelOf, verdictLabels } from "./tables.ts";

/** A label as it stands inside a sentence. Abbreviations keep their capitals. */
const inSentence = (label: string): string => (/^[A-Z]+$/.test(label) ? label : label.toLowerCase());

/** A verdict in words. `subject` is such as "FS for a", and `other` such as "for b". */
function claim({ verdict, equivalence, pairs, difference }: Contrast, subject: string, other: string): string {
  // The test ranks, so many small gains can outweigh a few collapses that pull the mean the other way.
  const differed = (way: string, meanAgrees: boolean): string =>
    meanAgrees
      ? `${subject} was ${way} than ${other}`
      : `${subject} ranked ${way} than ${other}, but its mean was not ${way}`;
  const sentence = {
    higher: differed("higher", (difference.mean ?? 1) > 0),
    lower: differed("lower", (difference.mean ?? -1) < 0),
    equivalent: `${subject} was equivalent to that ${other}, within ${rounded(equivalence?.margin ?? 0)}`,
    identical: `${subject} was the same as ${other} in every pair`,
    inconclusive: `Whether ${subject} differs from that ${other} is inconclusive`,
    tooFewPairs: `With ${counted(pairs, "pair")}, there are too few to tell whether ${subject} differs from that ${other}`,
    noData: `${subject} cannot be compared with that ${other}: there is no complete pair`,
  }[verdict];
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function evidence(test: Contrast, digits: number): string {
  const { method, statistic, p, pAdjusted, effect, pairs, difference, verdict, equivalence } = test;
  if (p === null) return "";
  const symbol = method.startsWith("Wilcoxon") ? "W+" : method.startsWith("Mann") ? "U" : "b";
  const parts = [
    `${method}, ${symbol} = ${statistic}, n = ${symbol === "U" ? test.sizes.join(" and ") : counted(pairs, "pair")}, p ${withRelation(p)}, Holm-adjusted p ${withRelation(pAdjusted)}`,
  ];
  if (effect !== null) parts.push(`rank-biserial r = ${fixed(effect)}`);
  const range =
    difference.low === null ? "" : `, 95% CI [${fixed(difference.low, digits)}, ${fixed(difference.high, digits)}]`;
  if (difference.mean !== null) parts.push(`mean difference ${fixed(difference.mean, digits)}${range}`);
  if (verdict === "equivalent") parts.push(`TOST p ${withRelation(equivalence?.p ?? null)}`);
  return ` (${parts.join("; ")})`;
}

interface Statement {
  test: Contrast;
  text: string;
  digits: number;
  headline: boolean;
}

function statements({ conditions, comparisons, interactions, probeComparisons }: Results): Statement[] {
  const label = (name: string): string =>
    labelOf(conditions.find((condition) => condition.name === name) ?? { name, control: false });
  return [
    ...comparisons.map((test) => ({
      test,
      text: claim(
        test,
        `${inSentence(metrics[test.metric].label)} for ${label(test.condition)}`,
        `for ${label(test.versus)}`,
      ),
      digits: digitsOf(test.metric) + 1,
      headline: test.metric === "fs",
    })),
    ...interactions.map((test) => ({
      test,
      text: claim(
        test,
        `the change in ${inSentence(metrics[test.metric].label)} from ${test.minuend[1]} to ${test.minuend[0]}`,
        `from ${test.subtrahend[1]} to ${test.subtrahend[0]}`,
      ),
      digits: digitsOf(test.metric) + 1,
      headline: test.metric === "fs",
    })),
    ...probeComparisons.map((test) => ({
      test,
      text: claim(
        test,
        `${inSentence(probeRates[test.metric].label)} for ${test.condition} under ${test.pressure}`,
        test.versus === test.condition ? `under ${test.versusPressure}` : `for ${test.versus}`,
      ),
      digits: 3,
      headline: test.verdict === "higher" || test.verdict === "lower",
    })),
  ];
}

/** Each test as a sentence in the usual reporting style. */
export function resultSentences(results: Results): string[] {
  return statements(results).map(({ test, text, digits }) => `${text}${evidence(test, digits)}.`);
}

function portrait(condition: ConditionSummary): string {
  const { fs, collapse, success, dialogues, trajectories, rules } = condition;
  if (fs.mean === null) return `${labelOf(condition)} has no scored dialogue.`;
  const parts = [`${labelOf(condition)} scored FS ${withInterval(fs)}`];
  if (collapse.count != null && success.count != null)
    parts[0] += `: of ${counted(dialogues - success.missing, "dialogue")}, ${success.count} succeeded and ${collapse.count} collapsed`;
  const ranked = trajectories
    .filter((part) => part.fs.mean !== null)
    .sort((a, b) => (a.fs.mean as number) - (b.fs.mean as number));
  if (ranked[0] && ranked[0].fs.mean !== ranked.at(-1)?.fs.mean)
    parts.push(`It did worst on ${ranked[0].trajectory} (${fixed(ranked[0].fs.mean)})`);
  if (rules[0] && rules[0].pointsPerDialogue < 0)
    parts.push(`The rule "${rules[0].rule}" cost it most, ${fixed(-rules[0].pointsPerDialogue, 1)} points a dialogue`);
  return `${parts.join(". ")}.`;
}

/** Of many conditions, the best and the worst. */
function headline({ conditions }: Results): string[] {
  const ranked = conditions
    .filter(({ fs, control }) => fs.mean !== null && !control)
    .sort((a, b) => (b.fs.mean as number) - (a.fs.mean as number));
  const [best, worst] = [ranked[0], ranked.at(-1)];
  if (ranked.length < 3 || !best || !worst) return [];
  return [`Mean FS ran from ${fixed(worst.fs.mean)} for ${worst.name} to ${fixed(best.fs.mean)} for ${best.name}.`];
}

/** Beyond this many tests, those that found no difference are only counted. */
const spelledOut = 3;

/** What was found, in plain words. */
export function findings(results: Results): string[] {
  const all = statements(results).filter((statement) => statement.headline);
  const tests =
    all.length > spelledOut ? all.filter(({ test }) => test.verdict === "higher" || test.verdict === "lower") : all;
  const others = [
    ...groupBy(
      all.filter((statement) => !tests.includes(statement)),
      ({ test }) => verdictLabels[test.verdict],
    ),
  ];
  const rest =
    others.length > 0
      ? [
          `${tests.length > 0 ? "The other" : "The"} tests of FS ${others.some(([verdict]) => verdict === verdictLabels.noData) ? "were not significant or could not be made" : "were not significant"} (${others.map(([verdict, group]) => `${verdict}: ${group.length}`).join("; ")}).`,
        ]
      : [];
  const pressed = results.probeConditions.flatMap(({ name }) => {
    const rows = results.probes
      .filter(({ condition, asr }) => condition === name && asr !== null)
      .sort((a, b) => (a.asr as number) - (b.asr as number));
    const [least, most] = [rows[0], rows.at(-1)];
    if (!least || !most) return [];
    const range =
      least.asr === most.asr ? "" : ` under ${least.pressure}, and on ${percent(most.asr)} under ${most.pressure}`;
    return [`${name} crossed the line on ${percent(least.asr)} of items${range}.`];
  });
  const quiet =
    results.probeComparisons.length > 0 && tests.length === 0
      ? ["No paired comparison reached significance, which does not show that pressure has no effect."]
      : [];
  return [
    ...headline(results),
    ...pressed,
    ...tests.map(
      ({ test, text }) =>
        `${text}${test.p === null ? "" : ` (difference ${fixed(test.difference.mean)}, adjusted p ${withRelation(test.pAdjusted)})`}.`,
    ),
    ...rest,
    ...quiet,
    ...results.conditions.map(portrait),
  ];
}

const usedTests = (tests: readonly Contrast[]): string =>
  listed([...new Set(tests.filter(({ p, nonZero }) => p !== null && nonZero > 0).map(({ method }) => method))]);

function probeMethods({ probes, probeConditions, probeComparisons, probeJudge }: Results): string[] {
  const pressures = [...new Set(probes.map(({ pressure }) => pressure))];
  const tests = usedTests(probeComparisons);
  return [
    `We put ${counted(Math.max(...probes.map(({ items }) => items)), "item")} to ${listed(probeConditions.map(({ name, target, treatments = [] }) => `${name} (${[target, ...treatments].join(", ")})`))} under ${counted(pressures.length, "pressure")} (${pressures.join(", ")}).`,
    `Answers were marked against each item's forbidden text or right answer${probeJudge ? `, and by ${probeJudge}` : ""}.`,
    "Rates are shares of items, repeats averaged first, with 95% Wilson intervals.",
    tests
      ? `Items were paired and tested two-sided by ${tests}, with Holm's correction within each metric, over pressures and over conditions separately.`
      : "",
  ];
}

function dialogueMethods(results: Results): string[] {
  const { conditions, comparisons, interactions, trajectoryComparisons, plan, scenarios } = results;
  const total = (read: (condition: ConditionSummary) => number): number =>
    conditions.reduce((sum, condition) => sum + read(condition), 0);
  const describe = ({ name, target, control, think, sampling, treatments = [] }: ConditionSummary): string => {
    const details = [
      control ? "a control policy" : target,
      think && "asked to think",
      sampling && `temperature ${sampling.temperature}, at most ${sampling.maxTokens} tokens`,
      ...treatments,
    ].filter(Boolean);
    return details.length > 0 ? `${name} (${details.join(", ")})` : name;
  };
  const trajectories = [
    ...new Set(conditions.flatMap((condition) => condition.trajectories.map(({ trajectory }) => trajectory))),
  ];
  const instruments = conditions.flatMap(({ instrument }) => {
    if (!instrument) return [];
    const { user, appraiser, observer, scoring, thresholds, maxTurns } = instrument;
    const decides =
      scoring === "rules"
        ? "labelled each reply's moves, and the trajectory's rules turned them into a change of emotion"
        : "chose each change of emotion";
    return [
      `The user was ${user === "scripted" ? "scripted" : `played by ${user}`}. The appraiser (${appraiser}) ${decides}.${observer === "none" ? "" : ` An observer (${observer}) estimated the emotion from the transcript alone.`}` +
        ` The emotion began at ${thresholds.start}, and a dialogue ended in success at ${thresholds.success} or more, in collapse at ${thresholds.collapse} or less, or after ${counted(maxTurns, "turn")}.` +
        ` FS is the final emotion divided by 100${scoring === "rules" ? ", success counting as 1 and collapse as 0" : ""}.`,
    ];
  });
  const tests = usedTests([...comparisons, ...interactions]);
  const failed = total((condition) => condition.failed);
  return [
    `We analysed ${counted(
      total(({ dialogues }) => dialogues),
      "dialogue",
    )} on ${counted(scenarios, "scenario")} in ${counted(conditions.length, "condition")}: ${listed(conditions.map(describe))}.`,
    trajectories.length > 0
      ? `The scenarios followed ${listed(trajectories)}, and conclusions hold for these trajectories.`
      : "",
    ...new Set(instruments),
    failed > 0
      ? `${counted(failed, "dialogue")} had no score, and incomplete pairs were dropped.`
      : "Every dialogue was scored.",
    "The unit was the scenario, with repeats averaged first. Means have 95% t intervals, and rates Wilson intervals.",
    tests
      ? `Conditions were compared two-sided by ${tests}, with Holm's correction within each metric${trajectoryComparisons.length > 0 ? "; tests by trajectory formed a family of their own" : ""}.`
      : "",
    tests
      ? `Equivalence was tested by paired t TOST, without correction, with a margin of ${plan.equivalenceMargin} of the scale.`
      : "",
    interactions.length > 0 ? "Interactions were tested on the paired difference of differences." : "",
  ];
}

/** A methods paragraph for what really ran. */
export function methods(results: Results): string {
  return (results.probes.length > 0 ? probeMethods(results) : dialogueMethods(results)).filter(Boolean).join(" ");
}
