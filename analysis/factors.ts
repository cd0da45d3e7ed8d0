export interface Factored {
  name: string;
  factors: Record<string, string>;
}

/** Four conditions that cross two levels of two factors. */
export interface Crossing {
  /** Such as `think (true - false) x training (ppo - none)`. */
  label: string;
  factors: string[];
  /** The effect of the first factor at the second's other level, less its effect at the reference level. */
  minuend: [string, string];
  subtrahend: [string, string];
}

/** Each way in which conditions cross two factors against their reference levels, which are the baseline's. */
export function interactionCells(
  conditions: readonly Factored[],
  [first = "", second = ""]: readonly string[],
  baseline?: string,
): Crossing[] {
  const crossed = conditions.filter(({ factors }) => Object.hasOwn(factors, first) && Object.hasOwn(factors, second));
  const reference = (crossed.find(({ name }) => name === baseline) ?? crossed[0])?.factors ?? {};
  const cell = (a: string | undefined, b: string | undefined): Factored[] =>
    crossed.filter(({ factors }) => factors[first] === a && factors[second] === b);
  const rest = ({ factors }: Factored): string =>
    Object.entries(factors)
      .filter(([factor]) => factor !== first && factor !== second)
      .map(([factor, level]) => `${factor} ${level}`)
      .sort()
      .join(", ");
  return crossed.flatMap((anchor): Crossing[] => {
    const [a, b, a0, b0] = [anchor.factors[first], anchor.factors[second], reference[first], reference[second]];
    const cells = [cell(a, b), cell(a0, b), cell(a, b0), cell(a0, b0)];
    // Where several conditions share a cell, the crossing keeps to one level of the other factors.
    const shared = cells.some((found) => found.length > 1);
    const [both, secondOnly, firstOnly, neither] = cells
      .map((found) => found.filter((condition) => !shared || rest(condition) === rest(anchor)))
      .map((found) => (found.length === 1 ? found[0]?.name : undefined));
    if (first === second || a === a0 || b === b0 || !both || !secondOnly || !firstOnly || !neither) return [];
    return [
      {
        label: `${first} (${a} - ${a0}) x ${second} (${b} - ${b0})${shared ? ` at ${rest(anchor)}` : ""}`,
        factors: [first, second],
        minuend: [both, secondOnly],
        subtrahend: [firstOnly, neither],
      },
    ];
  });
}

export function factorPairs(conditions: readonly Factored[]): string[][] {
  const names = [...new Set(conditions.flatMap(({ factors }) => Object.keys(factors)))];
  return names.flatMap((first, at) => names.slice(at + 1).map((second) => [first, second]));
}
