import { groupBy } from "./group.ts";
import { auc, bootstrapped, kappa, type Rated } from "./statistics/agreement.ts";
import { meanOrNull } from "./statistics/intervals.ts";

/** One reply as an appraiser scored it and as a reference labelled it, by move. */
export interface RatedReply {
  /** Replies of one conversation share it. */
  cluster: string;
  scores: Record<string, number>;
  labels: Record<string, boolean>;
}

export interface MoveAgreement {
  move: string;
  replies: number;
  positives: number;
  auc: ReturnType<typeof bootstrapped>;
  kappa: ReturnType<typeof bootstrapped>;
  recall: number | null;
  falsePositives: number | null;
}

/** How well an appraiser agrees with a reference, for each move that both have. */
export function moveAgreement(replies: readonly RatedReply[]): MoveAgreement[] {
  const moves = [
    ...new Set(replies.flatMap(({ scores, labels }) => Object.keys(scores).filter((move) => move in labels))),
  ];
  return moves.map((move) => {
    const rated = replies.flatMap(({ cluster, scores, labels }): (Rated & { cluster: string })[] => {
      const [score, label] = [scores[move], labels[move]];
      return score === undefined || label === undefined ? [] : [{ cluster, score, label }];
    });
    const clusters = [...groupBy(rated, ({ cluster }) => cluster).values()];
    const saidYes = (label: boolean): number | null =>
      meanOrNull(rated.filter((item) => item.label === label).map(({ score }) => Number(score >= 0.5)));
    return {
      ...{ move, replies: rated.length, positives: rated.filter(({ label }) => label).length },
      ...{
        auc: bootstrapped(clusters, auc),
        kappa: bootstrapped(clusters, kappa),
        recall: saidYes(true),
        falsePositives: saidYes(false),
      },
    };
  });
}
