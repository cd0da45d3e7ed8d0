import { type Chart, guardsOf } from "./chart.ts";
import { holds, type Leaf, leaves } from "./guard.ts";
import { applyRules, type Observation, type Trajectory } from "./machine.ts";
import { moveNames, needLevels } from "./moves.ts";
import { type Completion, endingAt, finalScore, type Position, type Protocol, startChart, stepChart } from "./track.ts";

export interface Step {
  seen: Observation;
  rule: string;
  emotion: number;
  phase: string;
}

export interface Path {
  steps: Step[];
  ending: Completion;
  fs: number;
}

export interface Exploration {
  phases: Set<string>;
  rules: Set<string>;
  best: Path;
  worst: Path;
}

/** Every combination of the moves and facts that the guards mention, the simplest first. */
export function possibleReplies(chart: Chart, mentioned: Leaf[] = guardsOf(chart).flatMap(leaves)): Observation[] {
  let sets: string[][] = [[]];
  for (const move of [...moveNames, ...Object.keys(chart.moves ?? {})]) {
    if (mentioned.includes(move)) sets = sets.flatMap((set) => [set, [...set, move]]);
  }
  const needs = needLevels.filter(
    (need) => need === "no" || mentioned.includes(need === "yes" ? "needMet" : "needPartlyMet"),
  );
  const repeats = mentioned.includes("repeat") ? [false, true] : [false];
  sets.sort((a, b) => a.length - b.length);
  return repeats.flatMap((repeat) => needs.flatMap((need) => sets.map((moves) => ({ moves, need, repeat }))));
}

/** Plays replies until the dialogue ends. `next` gets the 0-based turn. */
export function playChart(trajectory: Trajectory, protocol: Protocol, next: (turn: number) => Observation): Path {
  let position = startChart(trajectory, protocol.thresholds.start);
  const steps: Step[] = [];
  for (;;) {
    const seen = next(position.turn);
    position = stepChart(trajectory, position, seen);
    steps.push(stepOf(position, seen));
    const ending = endingAt(position, protocol);
    if (ending) return { steps, ending, fs: finalScore(ending, position.emotion, protocol.scoring) };
  }
}

function stepOf(position: Position, seen: Observation): Step {
  return { seen, rule: position.rule ?? "", emotion: position.emotion, phase: position.phase };
}

/** Walks every dialogue that the protocol allows, merging those that the chart cannot tell apart. */
export function explore(trajectory: Trajectory, protocol: Protocol): Exploration {
  const { chart } = trajectory;
  const guards = guardsOf(chart);
  const asked = guards.flatMap(leaves);
  const askedByTransitions = guards.slice(chart.rules.length).flatMap(leaves);
  const history = asked.filter((leaf) => typeof leaf !== "string");
  const heardAfter = chart.heardAfter ?? 2;
  const replies = possibleReplies(chart);

  // Most replies act alike, so one of each kind stands for the rest wherever the rules see the same past.
  const kinds = new Map<string, Observation[]>();
  const distinctReplies = (at: Position): Observation[] => {
    const key = [at.turn >= chart.onset, at.meetings >= heardAfter, history.map((leaf) => holds(leaf, at))].join();
    let found = kinds.get(key);
    if (!found) {
      const byEffect = new Map<string, Observation>();
      for (const seen of replies) {
        const after = applyRules(chart, at, seen);
        const effect = [after.rule, after.names.filter((name) => askedByTransitions.includes(name))].join();
        if (!byEffect.has(effect)) byEffect.set(effect, seen);
      }
      found = [...byEffect.values()];
      kinds.set(key, found);
    }
    return found;
  };

  const start = startChart(trajectory, protocol.thresholds.start);
  const phases = new Set([chart.initial, start.phase]);
  const rules = new Set<string>();
  const visited = new Set<string>();
  const ends: Path[] = [];
  // The loop also meets what it appends, so each position is first reached by a shortest path.
  const queue = [{ position: start, steps: [] as Step[] }];
  for (const { position, steps: before } of queue) {
    for (const seen of distinctReplies(position)) {
      const after = stepChart(trajectory, position, seen);
      const steps = [...before, stepOf(after, seen)];
      rules.add(after.rule ?? "");
      const past = history.map((leaf) => holds(leaf, after));
      const key = [after.turn, after.phase, after.emotion, Math.min(after.meetings, heardAfter), past].join();
      if (visited.has(key)) continue;
      visited.add(key);
      const ending = endingAt(after, protocol);
      if (ending) ends.push({ steps, ending, fs: finalScore(ending, after.emotion, protocol.scoring) });
      else {
        phases.add(after.phase);
        queue.push({ position: after, steps });
      }
    }
  }
  return {
    phases,
    rules,
    best: ends.reduce((best, path) => (path.fs > best.fs ? path : best)),
    worst: ends.reduce((worst, path) => (path.fs < worst.fs ? path : worst)),
  };
}
