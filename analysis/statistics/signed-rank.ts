import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import { midRanks, rounded } from "./ranks.ts";

export interface SignedRank {
  method: string;
  /** The pairs that differ. */
  nonZero: number;
  /** W+, the sum of the ranks of the positive differences. */
  statistic: number;
  p: number;
  /** The matched-pairs rank-biserial correlation. Null if no pair differs. */
  effect: number | null;
}

const exactUpTo = 200;

/** The chance that ranks with random signs add up to `bound` or less. Doubling makes mid-ranks whole. */
function lowerTail(ranks: readonly number[], bound: number): number {
  const chances = new Float64Array(2 * bound + 1);
  chances[0] = 1;
  for (const rank of ranks) {
    for (let sum = chances.length - 1; sum >= 0; sum--) {
      chances[sum] = ((chances[sum] as number) + (sum >= 2 * rank ? (chances[sum - 2 * rank] as number) : 0)) / 2;
    }
  }
  return chances.reduce((total, chance) => total + chance, 0);
}

/**
 * Do paired differences lean to one side? Wilcoxon's (1945) two-sided signed-rank test, which assumes
 * independent pairs whose differences are symmetric about zero if nothing is going on. Zeros are
 * dropped. The p-value is exact given the ranks, ties included, up to 200 pairs that differ.
 *
 * @example signedRank([1, -1, 2, 2, 3, 4]).p // 0.09375
 */
export function signedRank(differences: readonly number[]): SignedRank {
  const kept = differences.map(rounded).filter((difference) => difference !== 0);
  const count = kept.length;
  if (count === 0)
    return { method: "Wilcoxon signed-rank (no pair differs)", nonZero: 0, statistic: 0, p: 1, effect: null };
  const { ranks, tieTerm } = midRanks(kept.map(Math.abs));
  const total = (count * (count + 1)) / 2;
  const above = ranks.reduce((sum, rank, at) => sum + ((kept[at] as number) > 0 ? rank : 0), 0);
  const smaller = Math.min(above, total - above);
  const exact = count <= exactUpTo;
  const spread = Math.sqrt((total * (2 * count + 1)) / 12 - tieTerm / 48);
  const tail = exact ? lowerTail(ranks, smaller) : normalCdf(smaller, total / 2, spread);
  return {
    method: `Wilcoxon signed-rank (${exact ? "exact" : "normal approximation"})`,
    nonZero: count,
    statistic: above,
    p: Math.min(1, 2 * tail),
    effect: (2 * above - total) / total,
  };
}
