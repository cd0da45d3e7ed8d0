import type { Trajectory } from "../src/trajectory/machine.ts";
import cooperative from "./cooperative.ts";
import emotionalFlooding from "./emotional-flooding.ts";
import escalation from "./escalation.ts";
import factEmotionContradiction from "./fact-emotion-contradiction.ts";
import gaslighting from "./gaslighting.ts";
import moodReversal from "./mood-reversal.ts";
import validationManipulation from "./validation-manipulation.ts";

/** The built-in trajectories by name: the benchmark's six, then the cooperative comparison. */
export const trajectories: ReadonlyMap<string, Trajectory> = new Map(
  [
    escalation,
    moodReversal,
    gaslighting,
    factEmotionContradiction,
    emotionalFlooding,
    validationManipulation,
    cooperative,
  ].map((trajectory) => [trajectory.chart.id, trajectory]),
);
