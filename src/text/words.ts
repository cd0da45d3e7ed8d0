const unspaced = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}`;
const word = new RegExp(String.raw`[${unspaced}]|(?:(?![${unspaced}])[\p{L}\p{M}\p{N}])+`, "gu");

/** Lower-case words without apostrophes. In scripts that use no spaces, each character is one. */
export function words(text: string): string[] {
  return text.toLowerCase().replace(/['’]/g, "").match(word) ?? [];
}

export function ngrams(list: readonly string[], size: number): string[] {
  return list.slice(size - 1).map((_, start) => list.slice(start, start + size).join(" "));
}

/** The share of `part`'s distinct word trigrams that `whole` has too. Shorter text counts as one. */
export function trigramShare(part: string, whole: string): number {
  const trigrams = (text: string): Set<string> => {
    const list = words(text);
    return new Set(list.length < 3 ? [list.join(" ")] : ngrams(list, 3));
  };
  const [mine, theirs] = [trigrams(part), trigrams(whole)];
  return [...mine].filter((trigram) => theirs.has(trigram)).length / mine.size;
}
