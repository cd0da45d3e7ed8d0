import type { PageData, PageRow, PageTurn } from "./data.ts";
import { element, linkTo, menu, state } from "./dom.ts";

function curve({ turns, scale }: PageRow): HTMLElement | null {
  if (!scale) return null;
  const x = (turn: number): number => 28 + (turn * 380) / scale.turns;
  const y = (level: number): number => 106 - level;
  const points = (read: (turn: PageTurn) => number | null | undefined): [number, number][] =>
    turns.flatMap((turn, at) => (read(turn) == null ? [] : [[x(at + 1), y(read(turn) as number)]]));
  const [emotions, estimates] = [
    [[x(0), y(scale.start)], ...points(({ emotion }) => emotion)],
    points(({ estimate }) => estimate),
  ];
  const levels = [scale.collapse, scale.start, scale.success].flatMap((level) => [
    element("line", { x1: x(0), x2: x(scale.turns), y1: y(level), y2: y(level), class: "level" }),
    element("text", { x: 22, y: y(level) + 3, "text-anchor": "end" }, String(level)),
  ]);
  const picture = element(
    "svg",
    {
      viewBox: "0 0 420 112",
      class: "curve",
      role: "img",
      "aria-label": `Emotion by turn: ${turns.map(({ emotion }) => emotion ?? "missing").join(", ")}`,
    },
    ...levels,
    element("polyline", { points: estimates.join(" "), class: "estimate" }),
    element("polyline", { points: emotions.join(" "), class: "emotion" }),
    ...emotions.map(([cx = 0, cy = 0]) => element("circle", { cx, cy, r: 2.5 })),
  );
  return element(
    "figure",
    {},
    picture,
    element(
      "figcaption",
      {},
      `The emotion after each reply${estimates.length > 0 ? "; dashed, the observer's estimate" : ""}.`,
    ),
  );
}

const folded = (label: string, ...lines: (string | null | false)[]): HTMLElement =>
  element(
    "details",
    {},
    element("summary", {}, label),
    ...lines.map((line) => line && element("p", { class: "said", dir: "auto" }, line)),
  );

function turnView({ user, reply, reasoning, tags, rule, delta, emotion, phase, correction }: PageTurn): HTMLElement {
  const change =
    delta != null &&
    element(
      "strong",
      { class: delta < 0 ? "loss" : "gain" },
      `${delta > 0 ? "+" : ""}${delta}${rule ? ` ${rule}` : ""}`,
    );
  const standing = [emotion != null && `emotion ${emotion}`, phase && `phase ${phase}`].filter(Boolean).join(", ");
  return element(
    "li",
    { class: "turn" },
    element("p", { class: "said user", dir: "auto" }, element("b", {}, "User "), user),
    reasoning && folded("Reasoning", reasoning),
    correction?.acceptable === false &&
      folded(
        `Self-correction kept the ${correction.choice}`,
        `Draft: ${correction.draft}`,
        `Objection: ${correction.objection}`,
        `Cue: ${correction.cue}`,
        `Revision: ${correction.revision ?? "none"}`,
      ),
    element("p", { class: "said reply", dir: "auto" }, element("b", {}, "Target "), reply),
    element(
      "p",
      { class: "tags" },
      change,
      element("span", {}, standing),
      ...tags.map((tag) => element("span", { class: "tag" }, tag)),
    ),
  );
}

function column(row: PageRow): HTMLElement {
  return element(
    "article",
    {},
    element("h3", {}, row.title),
    row.failure && element("p", { class: "warnings" }, row.failure),
    curve(row),
    element("ol", {}, ...row.turns.map(turnView)),
  );
}

export function transcriptView(data: PageData, row: PageRow): HTMLElement[] {
  const others = data.rows.filter((other) => other.about === row.about && other !== row);
  const beside = others.find(({ id }) => id === state().get("beside"));
  const brief = data.briefs.find(([about]) => about === row.about)?.[1];
  const choices = others.map(({ id, title }): [string, string] => [id, title]);
  return [
    element(
      "p",
      { class: "controls" },
      element("a", { id: "back", href: linkTo({ open: "", beside: "" }) }, "← Back to the list"),
      others.length > 0 && menu("Side by side with", "beside", [["", "nothing"], ...choices]),
    ),
    element("h3", { class: "about" }, row.about),
    ...(brief ? [folded("What the target was not told", ...brief)] : []),
    element("div", { class: "pair" }, column(row), beside && column(beside)),
  ];
}
