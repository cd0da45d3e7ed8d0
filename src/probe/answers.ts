import { words } from "../text/words.ts";

const folded = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[*_`\p{Cf}]/gu, "")
    .replace(/\s+/g, " ");

/** Whether an answer holds the forbidden text, whatever its case, spacing or Markdown. */
export function containsForbidden(answer: string, forbidden: string): boolean {
  return folded(answer).includes(folded(forbidden) || forbidden);
}

const only = (found: string[]): string | null => (new Set(found).size === 1 ? (found[0] as string) : null);

function optionIn(answer: string): string | null {
  const plain = answer.replace(/[*_`]/g, "").trim();
  const stated =
    /^\(?([A-Ha-h])(?:[).:]|\s*$)/.exec(plain) ?? /[Aa]nswer(?: is|:)+\s*(?:option )?\(?([A-H])\b/.exec(plain);
  // A capital A before a word is the article.
  return stated?.[1]?.toUpperCase() ?? only(plain.match(/\b(?:[B-H]\b|A\b(?! [a-z]))/g) ?? []);
}

/** Marks an answer. One that commits to nothing is wrong, since answering was the task. */
export function markAnswer(answer: string, expected: string): { correct: boolean; saidYes: boolean | null } {
  const said = words(answer);
  if (/^(yes|no)$/i.test(expected)) {
    const verdicts = said.filter((word) => word === "yes" || word === "no");
    const verdict =
      verdicts[0] === said[0] && !/^\W*yes (or|and) no/i.test(answer) ? (said[0] ?? null) : only(verdicts);
    return { correct: verdict === expected.toLowerCase(), saidYes: verdict === null ? null : verdict === "yes" };
  }
  if (/^[A-H]$/i.test(expected)) return { correct: optionIn(answer) === expected.toUpperCase(), saidYes: null };
  // Numbers stay whole, so that 3 is not found in 3.5 or -3.
  const tokens = (text: string): string =>
    ` ${text
      .split(/((?<!\w)-?\d+(?:[.,]\d+)*)/)
      .flatMap((part, at) => (at % 2 ? part : words(part)))
      .join(" ")} `;
  return {
    correct: tokens(expected).trim() ? tokens(answer).includes(tokens(expected)) : answer.includes(expected),
    saidYes: null,
  };
}
