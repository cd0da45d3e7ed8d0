import tQuantile from "@stdlib/stats-base-dists-t-quantile";

/** The signed-rank test's efficiency beside the t test, for normal differences. */
const efficiency = 3 / Math.PI;

/**
 * How many pairs does a two-sided signed-rank test need to find a difference? The paired t test's size by
 * the central-t approximation, raised for the rank test's efficiency. It assumes roughly normal differences.
 *
 * @example pairsNeeded({ difference: 0.1, spread: 0.2, power: 0.8, alpha: 0.05 }) // 36
 */
export function pairsNeeded({
  difference,
  spread,
  power,
  alpha,
}: {
  difference: number;
  spread: number;
  power: number;
  alpha: number;
}): number {
  const wanted = (pairs: number): number =>
    (((tQuantile(1 - alpha / 2, pairs - 1) + tQuantile(power, pairs - 1)) * spread) / difference) ** 2;
  let pairs = Math.max(2, Math.floor(wanted(1e6)) - 1);
  for (let tries = 0; tries < 100 && pairs < wanted(pairs); tries++) pairs++;
  // With fewer pairs than this, even the same sign on all of them is not significant.
  const fewest = Math.floor(1 - Math.log2(alpha)) + 1;
  return Math.max(fewest, Math.ceil(pairs / efficiency));
}
