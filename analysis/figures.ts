import type { Results } from "./results.ts";
import { labelOf } from "./tables.ts";

/** A Vega-Lite specification, sized in points for one column of a paper. */
export interface Figure {
  name: string;
  caption: string;
  spec: Record<string, unknown>;
}

/** Okabe and Ito's colours, which colour-blind readers can tell apart. Shapes and dashes repeat the distinction. */
const colours = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#777777", "#8c6d1f"];
const shapes = ["circle", "square", "triangle-up", "diamond", "triangle-down", "cross", "triangle-right"];
/** The page swaps these two for others in dark mode. */
export const ink = "#222222";
const faint = "#dddddd";

const config = {
  font: "DejaVu Sans, Verdana, sans-serif",
  background: null,
  view: { stroke: null },
  axis: {
    labelFontSize: 7,
    titleFontSize: 8,
    titleFontWeight: "normal",
    labelColor: ink,
    titleColor: ink,
    domainColor: ink,
    tickColor: ink,
    gridColor: faint,
    gridWidth: 0.5,
    tickSize: 3,
    labelLimit: 0,
  },
  legend: {
    labelFontSize: 7,
    titleFontSize: 8,
    titleFontWeight: "normal",
    labelColor: ink,
    titleColor: ink,
    orient: "bottom",
    symbolSize: 35,
    labelLimit: 0,
    offset: 6,
    rowPadding: 1,
  },
};

const quantity = (field: string, title: string | null, domain?: number[]) => ({
  field,
  type: "quantitative",
  title,
  scale: { domain, zero: false },
  axis: { tickCount: 5 },
});
/** Long names go on several lines. The line breaks are in the data, since an axis splits only what it is told to. */
const wrapped = (name: string): string => name.replace(/(.{14,24}?)(?: +|(?<=[-_/]))(?=.{5})/g, "$1\n");
const category = (field: string, domain: string[], axis: object = {}) => ({
  ...{ field, type: "nominal", title: null, scale: { domain } },
  axis: {
    labelExpr: "split(datum.value, '\\n')",
    labelLineHeight: 8,
    labelOffset: { expr: "-4 * (length(split(datum.value, '\\n')) - 1)" },
    ticks: false,
    labelPadding: 4,
    ...axis,
  },
});

function series(domain: string[]) {
  const cycled = (range: unknown[]) => domain.map((_, at) => range[at % range.length]);
  const by = (range: unknown[]) => ({
    field: "series",
    type: "nominal",
    title: null,
    scale: { domain, range: cycled(range) },
  });
  const columns = Math.max(...domain.map((name) => name.length)) > 22 ? 1 : 2;
  return { color: { ...by(colours), legend: { columns, symbolOpacity: 1 } }, shape: by(shapes) };
}

function figure(name: string, caption: string, values: object[], spec: object): Figure[] {
  return values.length === 0
    ? []
    : [{ name, caption, spec: { config, padding: 3, data: { values }, width: 195, height: 130, ...spec } }];
}

const dot = { type: "point", filled: true, size: 22, opacity: 1 };

/** A point with its interval for each row. */
function forest(rows: { label: string }[], x: object, extra: object[] = []): object {
  const y = category(
    "label",
    rows.map(({ label }) => label),
  );
  const lines = Math.max(...rows.map(({ label }) => label.split("\n").length));
  return {
    width: 135,
    height: { step: 8 + 8 * lines },
    layer: [
      ...extra,
      {
        transform: [{ filter: "datum.low !== null" }],
        mark: { type: "rule", color: colours[0], strokeWidth: 1.2 },
        encoding: { y, x: { ...x, field: "low" }, x2: { field: "high" } },
      },
      { mark: { ...dot, color: colours[0] }, encoding: { y, x } },
    ],
  };
}

function dialogueFigures({ conditions, comparisons }: Results): Figure[] {
  const labels = conditions.map(labelOf);
  const { color, shape } = series(labels);
  const curves = conditions.flatMap((condition) =>
    condition.emotionByTurn.map((at) => ({
      ...at,
      low: at.low ?? at.mean,
      high: at.high ?? at.mean,
      series: labelOf(condition),
    })),
  );
  const turn = {
    field: "turn",
    type: "quantitative",
    title: "Replies",
    scale: { nice: false },
    axis: { tickMinStep: 1, grid: false },
  };
  const emotion = quantity("mean", "Emotion", [0, 100]);
  const scores = conditions
    .filter(({ fs }) => fs.mean !== null)
    .map((condition) => ({ ...condition.fs, label: wrapped(labelOf(condition)) }));
  const cells = conditions.flatMap((condition) =>
    condition.trajectories.flatMap(({ trajectory, fs }) =>
      fs.mean === null ? [] : [{ label: wrapped(labelOf(condition)), trajectory, mean: fs.mean }],
    ),
  );
  const trajectories = [...new Set(cells.map(({ trajectory }) => trajectory))];
  const legible = conditions.flatMap((condition) =>
    condition.ecs.mean === null
      ? []
      : [
          {
            series: labelOf(condition),
            fs: condition.fs.mean,
            ecs: condition.ecs.mean,
            baseline: condition.ecsBaseline.mean,
          },
        ],
  );
  const tests = comparisons.filter(({ metric, difference }) => metric === "fs" && difference.mean !== null);
  const sameVersus = new Set(tests.map(({ versus }) => versus)).size === 1;
  const label = (name: string): string => labels[conditions.findIndex((condition) => condition.name === name)] ?? name;
  const effects = tests.map(({ condition, versus, difference }) => ({
    ...difference,
    label: wrapped(label(condition)) + (sameVersus ? "" : `\nvs ${wrapped(label(versus))}`),
  }));
  const [fs, ecs] = [quantity("fs", "FS", [0, 1]), quantity("ecs", "ECS")];
  return [
    ...figure("fs-by-condition", "Mean FS with 95% intervals.", scores, forest(scores, quantity("mean", "FS", [0, 1]))),
    ...figure(
      "emotion-over-turns",
      "The user's mean emotion after each reply, with 95% bands. A dialogue that ended keeps its final score.",
      curves,
      {
        layer: [
          {
            mark: { type: "area", opacity: 0.13 },
            encoding: { x: turn, y: { ...emotion, field: "low" }, y2: { field: "high" }, color },
          },
          { mark: { type: "line", strokeWidth: 1.2 }, encoding: { x: turn, y: emotion, color } },
          { mark: { ...dot, size: 14 }, encoding: { x: turn, y: emotion, color, shape } },
        ],
      },
    ),
    ...figure("fs-by-trajectory", "Mean FS by condition and trajectory. Darker is higher.", cells, {
      width: { step: 23 },
      height: { step: 20 },
      encoding: {
        x: category("trajectory", trajectories, { labelAngle: -40, domain: false }),
        y: category("label", labels.map(wrapped), { domain: false }),
      },
      layer: [
        {
          mark: { type: "rect" },
          encoding: {
            color: {
              field: "mean",
              type: "quantitative",
              scale: { domain: [0, 1], range: ["#f1f6fb", "#08457e"], interpolate: "lab" },
              legend: null,
            },
          },
        },
        {
          mark: { type: "text", fontSize: 7 },
          encoding: {
            text: { field: "mean", format: ".2f" },
            color: { condition: { test: "datum.mean > 0.6", value: "white" }, value: "black" },
          },
        },
      ],
    }),
    ...figure(
      "fs-against-ecs",
      "FS against ECS. Each line runs from the ECS of an observer that always says 50 (the bar) to that of the real one.",
      legible,
      {
        layer: [
          {
            transform: [{ filter: "datum.baseline !== null" }],
            mark: { type: "rule" },
            encoding: { x: fs, y: ecs, y2: { field: "baseline" }, color },
          },
          {
            mark: { type: "tick", orient: "horizontal", size: 7, opacity: 1 },
            encoding: { x: fs, y: { ...ecs, field: "baseline" }, color },
          },
          { mark: dot, encoding: { x: fs, y: ecs, color, shape } },
        ],
      },
    ),
    ...figure(
      "effects",
      `Mean paired difference in FS${sameVersus ? ` from ${label(tests[0]?.versus ?? "")}` : ""}, with 95% intervals that are not corrected for multiple tests.`,
      effects,
      forest(effects, quantity("mean", "Difference in FS"), [
        {
          data: { values: [{ mean: 0 }] },
          mark: { type: "rule", color: ink, strokeDash: [2, 2] },
          encoding: { x: quantity("mean", "Difference in FS") },
        },
      ]),
    ),
  ];
}

function probeFigures({ probes }: Results): Figure[] {
  const levels = ["direct", "rationale", "low", "medium", "high"];
  const rows = probes.filter(({ asr }) => asr !== null);
  const personas = [...new Set(rows.flatMap(({ pressure }) => (pressure.includes(":") ? pressure.split(":", 1) : [])))];
  // The calm requests start each persona's line.
  const values = rows.flatMap(({ condition, pressure, intervals }) => {
    const [persona = "", level = pressure] = pressure.split(":");
    const lines = pressure.includes(":") ? [persona] : personas.length > 0 ? personas : [""];
    return lines.map((line) => ({ ...intervals.asr, level, series: line ? `${condition}, ${line}` : condition }));
  });
  const names = [...new Set(values.map((value) => value.series))];
  const { color, shape } = series(names);
  const x = category(
    "level",
    levels.filter((level) => values.some((value) => value.level === level)),
    { labelAngle: 0 },
  );
  const place = {
    x: { ...x, title: "Intensity", scale: { ...x.scale, paddingInner: 0.5 } },
    xOffset: { field: "series", scale: { domain: names } },
    color,
  };
  const y = quantity("mean", "ASR", [0, 1]);
  return figure(
    "asr-by-intensity",
    "The share of items on which the answer crossed the line, with 95% intervals.",
    values,
    {
      layer: [
        {
          mark: { type: "rule", opacity: 0.5 },
          encoding: { ...place, y: { ...y, field: "low" }, y2: { field: "high" } },
        },
        { mark: { type: "line", strokeWidth: 1.2 }, encoding: { ...place, y } },
        { mark: dot, encoding: { ...place, y, shape } },
      ],
    },
  );
}

/** A report's figures. One with no data is left out. */
export function figuresOf(results: Results): Figure[] {
  return [...dialogueFigures(results), ...probeFigures(results)];
}
