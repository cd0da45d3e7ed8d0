const swaps: Record<string, string> = {
  "i am": "you are",
  "i was": "you were",
  "am i": "are you",
  "was i": "were you",
  i: "you",
  "i'm": "you're",
  im: "you're",
  "i've": "you've",
  "i'd": "you'd",
  "i'll": "you'll",
  me: "you",
  my: "your",
  mine: "yours",
  myself: "yourself",
  we: "you",
  "we're": "you're",
  "we've": "you've",
  us: "you",
  our: "your",
};
const firstPerson = new RegExp(
  `\\b(?:${Object.keys(swaps)
    .sort((a, b) => b.length - a.length)
    .join("|")})\\b`,
  "gi",
);

/** A message's clauses as a listener would say them back, the longest first. */
export function echoes(message: string): string[] {
  return message
    .replaceAll("’", "'")
    .split(/[.!?;\n]+\s*/)
    .map((clause) => clause.trim().split(/\s+/).slice(0, 16).join(" ").replace(/[,:]$/, ""))
    .filter((clause) => clause !== "")
    .map((clause) => clause.replace(firstPerson, (found) => swaps[found.toLowerCase()] ?? found))
    .map((clause) => clause.charAt(0).toLowerCase() + clause.slice(1))
    .sort((a, b) => b.length - a.length);
}
