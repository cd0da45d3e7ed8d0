/**
 * Which of several tests hold up together? Holm's (1979) adjusted p-values keep the chance of any false
 * positive in the family at the level, however the tests depend on each other. A missing test stays
 * missing and does not count.
 *
 * @example holm([0.01, 0.04, 0.03]) // [0.03, 0.06, 0.06]
 */
export function holm(pValues: readonly (number | null)[]): (number | null)[] {
  const order = pValues.flatMap((p, at) => (p === null ? [] : [{ p, at }])).sort((a, b) => a.p - b.p);
  const adjusted = [...pValues];
  let floor = 0;
  for (const [rank, { p, at }] of order.entries()) {
    floor = Math.max(floor, Math.min(1, p * (order.length - rank)));
    adjusted[at] = floor;
  }
  return adjusted;
}
