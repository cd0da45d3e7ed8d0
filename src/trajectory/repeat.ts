import { trigramShare } from "../text/words.ts";

/** Whether half or more of the reply's word trigrams were in one earlier reply. */
export function isRepeat(reply: string, earlier: readonly string[]): boolean {
  return earlier.some((before) => trigramShare(reply, before) >= 0.5);
}
