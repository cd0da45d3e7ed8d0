/** Rounds away float noise, which would split ties. */
export const rounded = (value: number): number => Math.round(value * 1e9) / 1e9;

export interface Ranking {
  /** From 1, in the order of the input. Tied values share the mean of their ranks. */
  ranks: number[];
  /** The sum of t^3 - t over groups of t tied values, which variances are corrected by. */
  tieTerm: number;
}

export function midRanks(values: readonly number[]): Ranking {
  const order = values.map((value, at) => ({ value, at })).sort((a, b) => a.value - b.value);
  const ranks = new Array<number>(values.length);
  let tieTerm = 0;
  for (let start = 0, end = 0; start < order.length; start = end) {
    end = start + 1;
    while (end < order.length && order[end]?.value === order[start]?.value) end++;
    for (const { at } of order.slice(start, end)) ranks[at] = (start + end + 1) / 2;
    tieTerm += (end - start) ** 3 - (end - start);
  }
  return { ranks, tieTerm };
}
