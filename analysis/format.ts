import type { Instrument } from "./dataset.ts";
import type { Interval } from "./statistics/intervals.ts";

const missingMark = "n/a";

/** Halves round away from zero, whatever their binary form, so that 3 in 40 is both 0.08 and 8%. */
export function fixed(value: number | null | undefined, digits = 2): string {
  return value == null ? missingMark : (value * (1 + 1e-13)).toFixed(digits).replace(/^-(?=[0.]+$)/, "");
}

export const percent = (share: number | null): string => (share === null ? missingMark : `${fixed(100 * share, 0)}%`);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A p-value to three decimals, never rounded up to 0.050 from below. */
export function pValue(p: number | null): string {
  if (p === null) return missingMark;
  return p < 0.001 ? "< 0.001" : fixed(p < 0.05 ? Math.min(p, 0.049) : p, 3);
}

export const withRelation = (p: number | null): string => pValue(p).replace(/^(?!<)/, "= ");

export function withInterval({ mean, low, high }: Pick<Interval, "mean" | "low" | "high">, digits = 2): string {
  return low === null ? fixed(mean, digits) : `${fixed(mean, digits)} [${fixed(low, digits)}, ${fixed(high, digits)}]`;
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** Says which scoring, user and appraiser produced a table. */
export function instrumentNote(instruments: readonly (Instrument | null)[]): string {
  const described = instruments.map((used) =>
    used
      ? `Scoring: ${used.scoring}; user: ${used.user}; appraiser: ${used.appraiser}; observer: ${used.observer}.`
      : "Scoring, user and appraiser: not recorded.",
  );
  return [...new Set(described)].join(" ");
}
