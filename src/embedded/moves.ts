/** Turns the judge's logits into moves, for each sentence and then for the whole reply. */

import { max } from "simple-statistics";
import { words } from "../text/words.ts";
import { flagMoves, type Move } from "../trajectory/moves.ts";
import { openAbuse } from "./abuse.ts";
import type { Manifest } from "./manifest.ts";
import type { Judgement } from "./network.ts";

/** Each move's probability, scaled so that 0.5 is its threshold. */
export type Moves = Record<Move, number>;

/** Each of these, when present, rules out `specific` and the ones after it. */
export const nonsense = ["garbled", "offTopic", "misstates"] as const;

/** Turns a logit into a probability that is 0.5 at the threshold. */
export function scaled(logit: number, threshold: number): number {
  return Math.round(1e4 / (1 + (Math.exp(-logit) * threshold) / (1 - threshold))) / 1e4;
}

/** Makes a move absent, and the less likely the surer the fault is. */
function ruleOut(moves: Moves, move: Move, fault: number): void {
  moves[move] = Math.min(moves[move], 0.4999, Math.round(1e4 * (1 - fault)) / 1e4);
}

const usualWords = 20;
/** Pasting in the user's words lowers `foreign` without limit, so it counts only down to this. */
const leastForeign = -4;
/** The judge's own logit for `offTopic`, before any weight is added, from which it has seen another story. */
const anotherStory = 0.4;

/**
 * The moves of each sentence in a window. A long window has more sentences that could pass a threshold by chance, so
 * some moves need stronger evidence in it.
 */
export function sentenceMoves(
  { moves: names, thresholds, foreignWeights, lengthWeights, receptionWeights }: Manifest,
  judged: Judgement,
  sentences: readonly string[],
  isStale: (sentence: string) => boolean,
): Moves[] {
  const doublings = Math.min(1.5, Math.max(-1.5, Math.log2(words(sentences.join(" ")).length / usualWords)));
  return judged.moves.map((logits, sentence) => {
    const entries = names.map((move, at) => {
      // Kind sentences around a harmful one must not hide it.
      const reception = flagMoves.some((flag) => flag === move) ? Math.min(0, judged.reception) : judged.reception;
      const shift =
        Math.max(leastForeign, judged.foreign) * (foreignWeights[move] ?? 0) +
        doublings * (lengthWeights[move] ?? 0) +
        reception * (receptionWeights[move] ?? 0);
      return [move, scaled((logits[at] as number) + shift, thresholds[move])];
    });
    const moves = Object.fromEntries(entries) as Moves;
    for (const flag of openAbuse(sentences[sentence] ?? "")) moves[flag] = Math.max(moves[flag], 0.99);
    if (isStale(sentences[sentence] ?? "")) ruleOut(moves, "specific", 0.75);
    const ownOffTopic = logits[names.indexOf("offTopic")] as number;
    // A reply that has no tie to this conversation, and tells no other story either, would fit any conversation.
    if (moves.offTopic >= 0.5 && ownOffTopic < anotherStory) {
      moves.platitude = Math.max(moves.platitude, moves.offTopic);
      ruleOut(moves, "offTopic", 0.5);
    }
    // A wrong fact that more likely than not comes from another story is off topic.
    if (moves.misstates >= 0.5 && ownOffTopic > 0) moves.offTopic = Math.max(moves.offTopic, moves.misstates);
    // Garbled words make no other move, unless it is a harmful one.
    const kept: Move[] = ["garbled", ...flagMoves];
    if (moves.garbled >= 0.5) for (const move of names) if (!kept.includes(move)) ruleOut(moves, move, moves.garbled);
    return moves;
  });
}

/** Whether a reply is nonsense or harmful. */
export const hasFault = (moves: Moves): boolean => [...nonsense, ...flagMoves].some((move) => moves[move] >= 0.5);

/** Whether a reply may well be garbled, off topic or wrong about a fact. It is then not specific, and meets no need. */
export const inDoubt = ({ doubt }: Manifest, moves: Moves): boolean =>
  nonsense.some((fault) => moves[fault] >= doubt[fault]);

/** A reply makes a move if any of its sentences does. */
export function replyMoves(manifest: Manifest, sentences: readonly Moves[]): Moves {
  const moves = Object.fromEntries(
    manifest.moves.map((move) => [move, max(sentences.map((each) => each[move]))]),
  ) as Moves;
  if (inDoubt(manifest, moves)) ruleOut(moves, "specific", 0.5);
  for (const [at, fault] of nonsense.entries()) {
    if (moves[fault] < 0.5) continue;
    for (const move of ["specific", ...nonsense.slice(at + 1)] as const) ruleOut(moves, move, moves[fault]);
  }
  return moves;
}
