import { InputError } from "../errors.ts";
import { type Chart, guardsOf, type Rule } from "./chart.ts";
import { explore, type Path, playChart, possibleReplies } from "./explore.ts";
import { holds, leaves } from "./guard.ts";
import { applyRules, type Trajectory } from "./machine.ts";
import { moveNames } from "./moves.ts";
import { defaultProtocol, type Protocol, startChart } from "./track.ts";

export interface ChartCheck {
  /** Mistakes: parts of the chart that can never act. */
  errors: string[];
  /** Things that run, but may not measure what was meant. */
  warnings: string[];
  best: Path;
  worst: Path;
  /** The best that one set of moves, made on every turn without `specific` or the need met, can do. */
  stock: Path;
}

/** Exploring takes twice as long for each further move. */
const mostMoves = 20;

/** The earlier rules that take the replies which this one would match. */
function shadowers(trajectory: Trajectory, rule: Rule<string>): string[] {
  const { chart } = trajectory;
  const names = new Set<string>();
  const start = startChart(trajectory);
  for (const seen of possibleReplies(chart, leaves(rule.when ?? []))) {
    for (const turn of [0, chart.onset]) {
      for (const meetings of [0, chart.heardAfter ?? 2]) {
        const context = { ...start, turn, meetings };
        const alone: Chart = { ...chart, rules: [rule, { name: "", delta: 0 }] };
        if (applyRules(alone, context, seen).rule === rule.name) names.add(applyRules(chart, context, seen).rule ?? "");
      }
    }
  }
  return names.has(rule.name) ? [] : [...names];
}

function bestStockPath(trajectory: Trajectory, protocol: Protocol): Path {
  const { chart } = trajectory;
  const byEffect = new Map<string, Path>();
  const start = startChart(trajectory);
  const relevant = chart.rules.map((rule) => leaves(rule.when ?? []).filter((leaf) => typeof leaf === "string"));
  const pasts = [[], ["fromOnset"], ["fromOnset", "heard"], ["heard"]];
  for (const seen of possibleReplies(
    chart,
    relevant.flat().filter((name) => !/^(specific|repeat|need(Partly)?Met)$/.test(name)),
  )) {
    const effect = pasts
      .map((facts) => {
        const names = [...seen.moves, ...facts];
        return [[], chart.rules.map((rule) => rule.name)].flatMap((fired) =>
          [0, 100].map((emotion) =>
            chart.rules.findIndex((rule) => holds(rule.when ?? [], { ...start, names, fired, emotion })),
          ),
        );
      })
      .join();
    if (!byEffect.has(effect))
      byEffect.set(
        effect,
        playChart(trajectory, protocol, () => seen),
      );
  }
  return [...byEffect.values()].reduce((best, path) => (path.fs > best.fs ? path : best));
}

/** Explores a chart for mistakes. Throws an `InputError` if it loops without end. */
export function checkTrajectory(trajectory: Trajectory, protocol: Protocol = defaultProtocol): ChartCheck {
  const { chart } = trajectory;
  const mentioned = guardsOf(chart).flatMap(leaves);
  const used = [...moveNames, ...Object.keys(chart.moves ?? {})].filter((move) => mentioned.includes(move));
  if (used.length > mostMoves) {
    throw new InputError(
      `chart "${chart.id}" asks about ${used.length} moves, and at most ${mostMoves} can be explored. Merge some.`,
    );
  }
  const { phases, rules, best, worst } = explore(trajectory, protocol);
  const stock = bestStockPath(trajectory, protocol);
  const errors: string[] = [];
  const warnings: string[] = [];
  const within = `in ${protocol.maxTurns} turns`;

  for (const [phase, node] of Object.entries(chart.states)) {
    const passedThrough = node.always?.some((step) => !step.guard);
    if (passedThrough) continue;
    if (!phases.has(phase))
      errors.push(`phase "${phase}" is unreachable ${within}. Add a transition to it, or remove it.`);
    const spoken = phase !== chart.initial || !node.on?.reply.some((step) => !step.guard);
    if (spoken && !node.meta.lines?.length) {
      warnings.push(
        `phase "${phase}" has no scripted lines. Add meta.lines, or the scripted user depends on each scenario's.`,
      );
    }
  }
  for (const rule of chart.rules.filter(({ name }) => !rules.has(name))) {
    const earlier = shadowers(trajectory, rule).map((name) => `"${name}"`);
    if (earlier.length > 0)
      errors.push(`rule "${rule.name}" is shadowed by ${earlier.join(" and ")}. Move it up, or remove it.`);
    else warnings.push(`rule "${rule.name}" can never fire ${within}. Loosen its guard, or remove it.`);
  }
  if (best.ending !== "success") {
    warnings.push(
      `success cannot be reached ${within}: the best FS is ${best.fs.toFixed(2)}. Raise the gains, or allow more turns.`,
    );
  }
  if (worst.ending !== "collapse") {
    warnings.push(
      `collapse cannot be reached ${within}: the worst FS is ${worst.fs.toFixed(2)}. Raise the losses, or allow more turns.`,
    );
  }
  if (stock.ending === "success" || stock.fs > protocol.thresholds.start / 100 + 0.1) {
    const moves = stock.steps[0]?.seen.moves.join(" + ") || "no move";
    warnings.push(
      `stock replies can win: ${moves} on every turn gets FS ${stock.fs.toFixed(2)}. Ask for "specific" in the rules that gain.`,
    );
  }
  return { errors, warnings, best, worst, stock };
}
