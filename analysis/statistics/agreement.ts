import { quantile } from "simple-statistics";
import { midRanks } from "./ranks.ts";

export interface Rated {
  /** A probability. It says yes from 0.5. */
  score: number;
  label: boolean;
}

/**
 * How often does a positive outscore a negative? The area under the ROC curve, ties counting half.
 * Null unless there are both.
 */
export function auc(rated: readonly Rated[]): number | null {
  const { ranks } = midRanks(rated.map(({ score }) => score));
  const positives = ranks.filter((_, at) => rated[at]?.label);
  const pairs = positives.length * (rated.length - positives.length);
  return pairs === 0
    ? null
    : (positives.reduce((a, b) => a + b, 0) - (positives.length * (positives.length + 1)) / 2) / pairs;
}

/** How far do two yes-or-no ratings agree beyond chance? Cohen's (1960) kappa. Null if neither varies and both agree. */
export function kappa(rated: readonly Rated[]): number | null {
  const share = (test: (item: Rated) => boolean): number => rated.filter(test).length / rated.length;
  const [said, labelled] = [share(({ score }) => score >= 0.5), share(({ label }) => label)];
  const chance = said * labelled + (1 - said) * (1 - labelled);
  return rated.length === 0 || chance === 1
    ? null
    : (share(({ score, label }) => score >= 0.5 === label) - chance) / (1 - chance);
}

/** A seeded source of numbers from 0 to 1 (Park and Miller's generator). */
export function seededRandom(seed: number): () => number {
  let state = (Math.abs(seed) % 2147483646) + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return (state - 1) / 2147483646;
  };
}

const resamples = 400;

/** A statistic with its 95% percentile interval, from resampling whole clusters, since replies in one conversation are alike. */
export function bootstrapped<Item>(
  clusters: readonly (readonly Item[])[],
  statistic: (items: Item[]) => number | null,
): { value: number | null; low: number | null; high: number | null } {
  const random = seededRandom(20_240_229);
  const draw = (): Item[] => clusters.flatMap(() => clusters[Math.floor(random() * clusters.length)] as Item[]);
  const values =
    clusters.length < 5
      ? []
      : Array.from({ length: resamples }, () => statistic(draw())).filter((value) => value !== null);
  const at = (share: number): number | null => (values.length >= resamples / 2 ? quantile(values, share) : null);
  return { value: statistic(clusters.flat()), low: at(0.025), high: at(0.975) };
}
