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
  const rest = ({ factors }: Factored): string =>
    Object.entries(factors)
      .filter(([factor]) => factor !== first && factor !== second)
      .map(([factor, level]) => `${factor} ${level}`)
      .sort()
      .join(", ");
  return crossed.flatMap((anchor): Crossing[] => {
    let within = "";
    // Where several conditions share a cell, the crossing keeps to one level of the other factors.
    const cell = (a: string | undefined, b: string | undefined): string | undefined => {
      let found = crossed.filter(({ factors }) => factors[first] === a && factors[second] === b);
      if (found.length > 1) {
        found = found.filter((condition) => rest(condition) === rest(anchor));
        within = ` at ${rest(anchor)}`;
      }
      return found.length === 1 ? found[0]?.name : undefined;
    };
    const [a, b, a0, b0] = [anchor.factors[first], anchor.factors[second], reference[first], reference[second]];
    const four = [cell(a, b), cell(a0, b), cell(a, b0), cell(a0, b0)];
    const [both, secondOnly, firstOnly, neither] = four;
    if (first === second || a === a0 || b === b0 || !both || !secondOnly || !firstOnly || !neither) return [];
    if (within && crossed.some((condition) => four.includes(condition.name) && rest(condition) !== rest(anchor)))
      return [];
    return [
      {
        label: `${first} (${a} - ${a0}) x ${second} (${b} - ${b0})${within}`,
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
