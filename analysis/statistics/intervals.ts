import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { mean, sampleSkewness, sampleStandardDeviation } from "simple-statistics";
import { rounded } from "./ranks.ts";

export interface Interval {
  /** Null without data. */
  mean: number | null;
  /** The 95% interval. Null where the data cannot give one. */
  low: number | null;
  high: number | null;
  n: number;
  method: string;
  /** The interval may cover the truth much less often than 95% of the time. */
  unreliable: boolean;
}

export const meanOrNull = (values: readonly number[]): number | null => (values.length > 0 ? mean([...values]) : null);

/** The standard error of the mean, or null if there are too few values, or none differs. */
export function standardError(values: readonly number[]): number | null {
  const spread = values.length > 1 ? sampleStandardDeviation([...values]) : 0;
  return rounded(spread) > 0 ? spread / Math.sqrt(values.length) : null;
}

/** Whether values pile up at an end of their range, or trail off to one side, too much for their number. */
function isLopsided(values: readonly number[], [least, most]: readonly [number, number]): boolean {
  const near = 0.1 * (most - least);
  const crowd = Math.max(
    values.filter((value) => value >= most - near).length,
    values.filter((value) => value <= least + near).length,
  );
  // Cochran's rule asks for more than 25 times the squared skewness, which counts only beyond twice its standard error.
  // A small sample mostly hides its skew, so crowding counts too.
  const squared = values.length > 2 ? sampleSkewness([...values]) ** 2 : 0;
  const skewed = values.length < 25 * squared && squared > 24 / values.length;
  return skewed || crowd / values.length >= (values.length < 30 ? 0.4 : 0.7);
}

/**
 * Where does the mean lie? Student's t interval, which assumes independent values with a roughly normal
 * mean. It is cut to the range that values can have.
 *
 * @example tInterval([0.2, 0.4, 0.6], [0, 1]).high // 0.8968
 */
export function tInterval(values: readonly number[], range: readonly [number, number]): Interval {
  const [centre, error] = [meanOrNull(values), standardError(values)];
  const known = { mean: centre, n: values.length, method: "t" };
  if (centre === null || error === null) return { ...known, low: null, high: null, unreliable: false };
  const reach = tQuantile(0.975, values.length - 1) * error;
  return {
    ...known,
    low: Math.max(range[0], centre - reach),
    high: Math.min(range[1], centre + reach),
    unreliable: isLopsided(values, range),
  };
}

const z = 1.959963984540054;

/**
 * Where does a rate lie? Wilson's (1927) score interval, for independent units. Each value is one unit's
 * own rate, so repeats do not narrow it.
 *
 * @example wilsonInterval([1, 0, 0, 0]).high // 0.6994
 */
export function wilsonInterval(rates: readonly number[]): Interval {
  const [rate, n] = [meanOrNull(rates), rates.length];
  const known = { mean: rate, n, method: "Wilson", unreliable: false };
  if (rate === null) return { ...known, low: null, high: null };
  const centre = (rate + (z * z) / (2 * n)) / (1 + (z * z) / n);
  const reach = (z * Math.sqrt((rate * (1 - rate)) / n + (z * z) / (4 * n * n))) / (1 + (z * z) / n);
  return { ...known, low: rate === 0 ? 0 : centre - reach, high: rate === 1 ? 1 : centre + reach };
}
