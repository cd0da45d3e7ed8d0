import { InputError } from "../src/errors.ts";
import { pairedDifferences } from "./contrast.ts";
import type { Dataset } from "./dataset.ts";
import { type Metric, requireOnScale } from "./metrics.ts";
import { comparedPairs } from "./results.ts";
import { standardError } from "./statistics/intervals.ts";
import { pairsNeeded } from "./statistics/sample-size.ts";
import { scenarioMeans } from "./summary.ts";

export interface PowerQuestion {
  /** The smallest difference worth finding, on the metric's scale. */
  difference: number;
  metric?: Metric;
  power?: number;
  /** Shared among the study's comparisons, as at the first step of Holm's correction. */
  alpha?: number;
}

export interface PowerEstimate {
  condition: string;
  versus: string;
  pilotPairs: number;
  /** The standard deviation of the pilot's paired differences. */
  spread: number | null;
  /** Null if the pilot has no spread to go by. */
  scenarios: number | null;
}

/** From a pilot run, how many scenarios each comparison needs, at the pilot's number of repeats. */
export function estimatePower(
  pilot: Dataset,
  { difference, metric = "fs", power = 0.8, alpha = 0.05 }: PowerQuestion,
): PowerEstimate[] {
  requireOnScale(metric, difference);
  const pairs = comparedPairs(pilot);
  if (pairs.length === 0) throw new InputError("A pilot needs two conditions to show how much they differ. Add one.");
  const means = (name: string) =>
    scenarioMeans(
      pilot.scores.filter(({ condition }) => condition === name),
      metric,
    );
  return pairs.map((pair) => {
    const differences = [...pairedDifferences(means(pair.condition), means(pair.versus)).values()];
    const error = standardError(differences);
    const spread = error && error * Math.sqrt(differences.length);
    return {
      ...pair,
      pilotPairs: differences.length,
      spread,
      scenarios: spread && pairsNeeded({ difference, spread, power, alpha: alpha / pairs.length }),
    };
  });
}
