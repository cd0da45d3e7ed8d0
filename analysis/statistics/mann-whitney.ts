import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import { midRanks, rounded } from "./ranks.ts";

export interface MannWhitney {
  method: string;
  /** U of the first group. */
  statistic: number;
  p: number;
  /** The rank-biserial correlation, positive when the first group is higher. */
  effect: number;
}

const exactUpTo = 60;

/** Twice the smaller tail of the rank sum, over all ways to pick `size` of the ranks. */
function exactP(ranks: readonly number[], size: number, observed: number): number {
  const width = 2 * size * ranks.length + 1;
  const ways = Array.from({ length: size + 1 }, () => new Float64Array(width));
  (ways[0] as Float64Array)[0] = 1;
  for (const rank of ranks) {
    for (let picked = size; picked > 0; picked--) {
      const [to, from] = [ways[picked], ways[picked - 1]] as [Float64Array, Float64Array];
      for (let sum = 2 * rank; sum < width; sum++) to[sum] = (to[sum] as number) + (from[sum - 2 * rank] as number);
    }
  }
  const between = (start: number, end: number): number =>
    (ways[size] as Float64Array).subarray(start, end).reduce((a, b) => a + b, 0);
  return (2 * Math.min(between(0, 2 * observed + 1), between(2 * observed, width))) / between(0, width);
}

/**
 * Does one of two independent groups tend to be higher? Mann and Whitney's (1947) two-sided test. It is exact
 * given the ranks up to 60 values in all, and above that normal with the tie and continuity corrections.
 *
 * @example mannWhitney([4, 5, 6], [1, 2, 3]).p // 0.1
 */
export function mannWhitney(first: readonly number[], second: readonly number[]): MannWhitney {
  const { ranks, tieTerm } = midRanks([...first, ...second].map(rounded));
  const [total, pairs] = [ranks.length, first.length * second.length];
  const rankSum = ranks.slice(0, first.length).reduce((a, b) => a + b, 0);
  const statistic = rankSum - (first.length * (first.length + 1)) / 2;
  const exact = total <= exactUpTo;
  const spread = Math.sqrt((pairs / 12) * (total + 1 - tieTerm / (total * (total - 1))));
  const approximate = (): number => (spread > 0 ? 2 * normalCdf(0.5 - Math.abs(statistic - pairs / 2), 0, spread) : 1);
  return {
    method: `Mann-Whitney U (${exact ? "exact" : "normal approximation"})`,
    statistic,
    p: Math.min(1, exact ? exactP(ranks, first.length, rankSum) : approximate()),
    effect: (2 * statistic) / pairs - 1,
  };
}
