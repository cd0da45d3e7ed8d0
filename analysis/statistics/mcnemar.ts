/**
 * Does an event happen more often under one of two paired conditions? The exact form of McNemar's (1947)
 * test: a two-sided binomial test on the independent pairs in which only one side had the event.
 *
 * @example mcNemar(6, 0) // 0.03125
 */
export function mcNemar(onlyFirst: number, onlySecond: number): number {
  const total = onlyFirst + onlySecond;
  let logChance = -total * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(onlyFirst, onlySecond); count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((total - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}
