import tCdf from "@stdlib/stats-base-dists-t-cdf";
import { mean } from "simple-statistics";
import { standardError } from "./intervals.ts";

/**
 * Is the mean difference smaller than a margin? Schuirmann's (1987) two one-sided paired t tests, which assume
 * a roughly normal mean. Gives the larger p-value, or null if the differences have no spread to test by.
 *
 * @example equivalence([0.01, -0.01, 0.02, -0.02], 0.05) // 0.006
 */
export function equivalence(differences: readonly number[], margin: number): number | null {
  const error = standardError(differences);
  return error === null ? null : tCdf((Math.abs(mean([...differences])) - margin) / error, differences.length - 1);
}
