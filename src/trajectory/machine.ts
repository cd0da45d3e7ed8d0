import { type AnyStateMachine, assign, createMachine, raise } from "xstate";
import { rejectProblems } from "../errors.ts";
import type { Chart, Rule, Transition } from "./chart.ts";
import { chartProblems } from "./chart-problems.ts";
import { type Circumstances, holds } from "./guard.ts";
import type { NeedLevel } from "./moves.ts";

/** What the chart is told of a reply. */
export interface Observation {
  moves: readonly string[];
  need: NeedLevel;
  repeat: boolean;
  /** Takes the place of the rule's change, under `free` scoring. */
  delta?: number;
}

export interface ChartContext extends Circumstances {
  /** Replies so far. */
  turn: number;
  meetings: number;
  /** The last reply's rule and the change that was applied. */
  rule: string | null;
  delta: number | null;
}

/** An XState machine. Send it `{ type: "appraisal", moves, need, repeat }` for each reply. */
export type Trajectory = AnyStateMachine & { readonly chart: Chart };

/** Applies the first matching rule. The names left in the context are what transitions see. */
export function applyRules(chart: Chart, context: ChartContext, seen: Observation): ChartContext {
  const standing = (turn: number, meetings: number): string[] => [
    ...seen.moves,
    ...(seen.repeat ? ["repeat"] : []),
    ...{ no: [], partly: ["needPartlyMet"], yes: ["needMet"] }[seen.need],
    ...(turn >= chart.onset ? ["fromOnset"] : []),
    ...(meetings >= (chart.heardAfter ?? 2) ? ["heard"] : []),
  ];
  const before = { ...context, names: standing(context.turn, context.meetings) };
  // chartProblems guarantees a rule that always matches.
  const rule = chart.rules.find((candidate) => holds(candidate.when ?? [], before)) as Rule<string>;
  const delta = seen.delta ?? rule.delta;
  const turn = context.turn + 1;
  const meetings = context.meetings + (rule.meets ? 1 : 0);
  const names = standing(turn, meetings);
  if (rule.meets) names.push("met");
  if (rule.delta !== 0) names.push(rule.delta > 0 ? "gained" : "lost");
  return {
    names,
    fired: context.fired.includes(rule.name) ? context.fired : [...context.fired, rule.name],
    emotion: Math.min(100, Math.max(0, context.emotion + delta)),
    turn,
    meetings,
    rule: rule.name,
    delta,
  };
}

/**
 * Checks a chart and makes it an XState machine. A misspelt move or phase is a compile error
 * in TypeScript, and an `InputError` otherwise.
 */
export function defineTrajectory<Phase extends string, Own extends string = never>(
  definition: Chart<Phase, Own>,
): Trajectory {
  const chart = definition as unknown as Chart;
  rejectProblems(chartProblems(chart));
  const compile = (steps: readonly Transition<string, string>[] = []) =>
    steps.map(({ guard = [], target }) => ({
      target,
      guard: ({ context }: { context: ChartContext }): boolean => holds(guard, context),
    }));
  const machine = createMachine({
    types: {} as {
      context: ChartContext;
      input: { emotion?: number } | undefined;
      events: ({ type: "appraisal" } & Observation) | { type: "reply" };
    },
    id: chart.id,
    options: { maxIterations: 100 },
    context: ({ input }) => ({
      names: chart.onset === 0 ? ["fromOnset"] : [],
      fired: [],
      emotion: input?.emotion ?? 50,
      turn: 0,
      meetings: 0,
      rule: null,
      delta: null,
    }),
    on: {
      appraisal: {
        actions: [assign(({ context, event }) => applyRules(chart, context, event)), raise({ type: "reply" })],
      },
    },
    initial: chart.initial,
    states: Object.fromEntries(
      Object.entries(chart.states).map(([phase, node]) => [
        phase,
        { meta: node.meta, on: { reply: compile(node.on?.reply) }, always: node.always && compile(node.always) },
      ]),
    ),
  });
  return Object.assign(machine, { chart });
}
