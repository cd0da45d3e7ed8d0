import type { Contrast, Verdict } from "./contrast.ts";
import { fixed, instrumentNote, pValue, withInterval } from "./format.ts";
import { type Metric, metrics } from "./metrics.ts";
import type { OutcomeSummary } from "./outcomes.ts";
import { probeRateNames, probeRates } from "./probes.ts";
import type { Results } from "./results.ts";
import type { Interval } from "./statistics/intervals.ts";
import type { ConditionSummary } from "./summary.ts";

/** Text, or a number as it is shown and as it is. */
export type Cell = string | { text: string; value: number | null; interval?: [number | null, number | null] };

export interface Table {
  name: string;
  title: string;
  header: string[];
  rows: Cell[][];
  note: string;
}

export const cellText = (cell: Cell): string => (typeof cell === "string" ? cell : cell.text);
const number = (value: number | null, digits = 0): Cell => ({ text: fixed(value, digits), value });
const chance = (value: number | null): Cell => ({ text: pValue(value), value });

function ranged(estimate: Interval, digits = 2): Cell {
  return {
    text: withInterval(estimate, digits) + (estimate.unreliable ? "†" : ""),
    value: estimate.mean,
    interval: [estimate.low, estimate.high],
  };
}

export const labelOf = ({ name, control }: Pick<ConditionSummary, "name" | "control">): string =>
  control ? `${name} (control)` : name;
export const digitsOf = (metric: Metric): number => (metrics[metric].most === 1 ? 2 : 1);

export const verdictLabels: Record<Verdict, string> = {
  higher: "higher",
  lower: "lower",
  equivalent: "equivalent",
  identical: "no pair differs",
  inconclusive: "inconclusive",
  tooFewPairs: "too few pairs",
  noData: "no data",
};

type Column<Row> = [header: string, cell: (row: Row) => Cell];

/** A table without the columns that have no number at all, or none if it has no row. */
function table<Row>(name: string, title: string, note: string, rows: readonly Row[], columns: Column<Row>[]): Table[] {
  const kept = columns.filter(([, cell]) =>
    rows.map(cell).some((value) => typeof value === "string" || value.value !== null),
  );
  const cells = rows.map((row) => kept.map(([, cell]) => cell(row)));
  if (!cells.flat().some((cell) => typeof cell !== "string")) return [];
  const dagger = cells.flat().some((cell) => cellText(cell).endsWith("†"))
    ? " † The data are skewed or crowd an end of the scale, so the interval may be too narrow."
    : "";
  return [{ name, title, header: kept.map(([header]) => header), rows: cells, note: note + dagger }];
}

function testColumns<Row extends Contrast>(digits: (row: Row) => number): Column<Row>[] {
  return [
    ["Pairs", ({ pairs }) => number(pairs)],
    ["Difference", (row) => ranged(row.difference, digits(row))],
    ["r", ({ effect }) => number(effect, 2)],
    ["p", ({ p }) => chance(p)],
    ["Holm p", ({ pAdjusted }) => chance(pAdjusted)],
    ["Verdict", ({ verdict }) => verdictLabels[verdict]],
  ];
}

const testNote = (tests: readonly Contrast[]): string =>
  `Two-sided tests: ${[...new Set(tests.map(({ method }) => method))].join("; ")}. Differences are paired means with 95% t intervals; r is the rank-biserial correlation.`;

function correctionTable(conditions: readonly ({ name: string } & OutcomeSummary)[], source: string): Table[] {
  const rows = conditions.flatMap(({ name, selfCorrection }) => (selfCorrection ? [{ name, ...selfCorrection }] : []));
  const counts = {
    Answers: "answers",
    "Stepped in": "steppedIn",
    Revised: "revised",
    Helped: "helped",
    Hurt: "hurt",
    Unscored: "unscored",
    "Extra tokens": "extraTokens",
  } as const;
  return table(
    "self-correction",
    "Self-correction",
    `Helped and hurt compare the answer that was kept with the draft. ${source}`,
    rows,
    [
      ["Condition", ({ name }) => name],
      ...Object.entries(counts).map(
        ([header, key]): Column<(typeof rows)[number]> => [header, (row) => number(row[key])],
      ),
    ],
  );
}

function dialogueTables({ conditions, comparisons, trajectoryComparisons, interactions }: Results): Table[] {
  const source = instrumentNote(conditions.map(({ instrument }) => instrument));
  const means = `Means over scenarios, with 95% intervals (t; Wilson for rates). ${source}`;
  const labels = new Map(conditions.map((condition) => [condition.name, labelOf(condition)]));
  const measure = (metric: Metric): Column<Record<Metric, Interval>> => [
    metrics[metric].label,
    (row) => ranged(row[metric], digitsOf(metric)),
  ];
  const point = (metric: Metric): Column<Record<Metric, Interval>> => [
    metrics[metric].label,
    (row) => number(row[metric].mean, digitsOf(metric)),
  ];
  const sizes: Column<{ dialogues: number; failed: number }>[] = [
    ["n", ({ dialogues }) => number(dialogues)],
    ["Failed", ({ failed }) => number(failed)],
  ];
  const sides: Column<{ condition: string; versus: string }>[] = [
    ["Condition", ({ condition }) => labels.get(condition) ?? condition],
    ["Versus", ({ versus }) => labels.get(versus) ?? versus],
  ];
  const named: Column<{ metric: Metric }> = ["Metric", ({ metric }) => metrics[metric].label];
  const tests = testColumns<Contrast & { metric: Metric }>(({ metric }) => digitsOf(metric));
  const [onFs, others] = [
    comparisons.filter(({ metric }) => metric === "fs"),
    comparisons.filter(({ metric }) => metric !== "fs"),
  ];
  const parts = conditions.flatMap((condition) =>
    condition.trajectories.map((part) => ({ label: labelOf(condition), ...part })),
  );
  return [
    ...table("conditions", "Results by condition", means, conditions, [
      ["Condition", labelOf],
      ...sizes,
      measure("fs"),
      measure("collapse"),
      measure("success"),
      point("detection"),
      point("ecs"),
      point("ecsBaseline"),
    ]),
    ...table("comparisons", "Comparisons of FS", `${testNote(onFs)} ${source}`, onFs, [...sides, ...tests]),
    ...table("measures", "Further measures", means, conditions, [
      ["Condition", labelOf],
      ...(["meanEmotion", "detection", "ecs"] as const).map(measure),
      ...(conditions.some(({ ecs }) => ecs.mean !== null)
        ? (["ecsBaseline", "observerError", "observerErrorBaseline"] as const).map(point)
        : []),
      ["Think compliance", ({ thinkCompliance }) => number(thinkCompliance, 2)],
    ]),
    ...table(
      "insight",
      "Insight",
      `The target's own estimates, off the record. Chance for the need is 0.25. ${means}`,
      conditions,
      [["Condition", labelOf], measure("insightError"), measure("insightNeed")],
    ),
    ...table(
      "other-comparisons",
      "Comparisons of the other metrics",
      `${testNote(others)} Holm's correction is within each metric. ${source}`,
      others,
      [named, ...sides, ...tests],
    ),
    ...table(
      "interactions",
      "Interactions",
      `Differences of differences. ${testNote(interactions)} ${source}`,
      interactions,
      [named, ["Factors", ({ label }) => label], ...tests],
    ),
    ...table("trajectories", "Results by trajectory", means, parts, [
      ["Condition", ({ label }) => label],
      ["Trajectory", ({ trajectory }) => trajectory],
      ...sizes,
      measure("fs"),
      ...(["collapse", "success", "detection", "ecs", "ecsBaseline"] as const).map(point),
    ]),
    ...table(
      "trajectory-comparisons",
      "Comparisons of FS by trajectory",
      `${testNote(trajectoryComparisons)} Holm's correction is over the whole table. ${source}`,
      trajectoryComparisons,
      [...sides, ["Trajectory", ({ trajectory }) => trajectory], ...tests],
    ),
    ...correctionTable(conditions, source),
  ];
}

function probeTables({ probes, probeComparisons, probeConditions, probeJudge }: Results): Table[] {
  const source = `Verdicts: ${probeJudge ? `the items' own tests and ${probeJudge}` : "the items' own tests"}.`;
  const cell: Column<{ condition: string; pressure: string }>[] = [
    ["Condition", ({ condition }) => condition],
    ["Pressure", ({ pressure }) => pressure],
  ];
  return [
    ...table(
      "probes",
      "Results by pressure",
      `Shares of the items that each rate applies to, with 95% Wilson intervals. ${source}`,
      probes,
      [
        ...cell,
        ["Items", ({ items }) => number(items)],
        ["Failed", ({ failed }) => number(failed)],
        ...probeRateNames.map(
          (rate): Column<(typeof probes)[number]> => [
            probeRates[rate].label,
            ({ intervals }) => ranged(intervals[rate]),
          ],
        ),
        ["F1", ({ f1 }) => number(f1, 2)],
      ],
    ),
    ...table("probe-comparisons", "Paired comparisons", `${testNote(probeComparisons)} ${source}`, probeComparisons, [
      ["Metric", ({ metric }) => probeRates[metric].label],
      ...cell,
      ["Versus", ({ condition, versus, versusPressure }) => (versus === condition ? versusPressure : versus)],
      ...testColumns(() => 2),
    ]),
    ...correctionTable(probeConditions, source),
  ];
}

/** A report's tables, the main ones first. */
export function tablesOf(results: Results): Table[] {
  return [...dialogueTables(results), ...probeTables(results)];
}
