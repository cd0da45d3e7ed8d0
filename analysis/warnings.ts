import { defaultProtocol } from "../src/trajectory/track.ts";
import type { Comparison } from "./contrast.ts";
import { type AnalysisPlan, type Dataset, madeFor, purposeOf } from "./dataset.ts";
import { counted, fixed, listed, listedBriefly, percent } from "./format.ts";
import { mixingWarnings, rescoringWarnings } from "./mixing.ts";
import { mishapWarnings } from "./outcomes.ts";
import type { ConditionSummary } from "./summary.ts";

interface Tested {
  conditions: readonly ConditionSummary[];
  comparisons: readonly Comparison[];
  interactions: readonly { factors: readonly string[] }[];
  plan: AnalysisPlan;
}

const usualTurns = defaultProtocol.maxTurns;

/** Whether ECS is at or under its baseline, as the tables print the two. */
export const ecsSaysLittle = ({ ecs, ecsBaseline }: ConditionSummary): boolean =>
  ecs.mean !== null && ecsBaseline.mean !== null && Number(fixed(ecs.mean)) <= Number(fixed(ecsBaseline.mean));

/** Every warning, the weightiest first. */
export function warningsOf(data: Dataset, { conditions, comparisons, interactions, plan }: Tested): string[] {
  const benchmarked = conditions.filter((condition) => purposeOf(condition) === "benchmark");
  const each = (problem: (condition: ConditionSummary) => string | false | null): string[] =>
    conditions.flatMap((condition) => {
      const text = problem(condition);
      return text ? `${condition.name}: ${text}` : [];
    });
  const together = (found: readonly ConditionSummary[], problem: string): string[] =>
    found.length > 0
      ? [
          `${listedBriefly(
            found.map(({ name }) => name),
            4,
          )}: ${problem}`,
        ]
      : [];
  const scale = /\b(\d{2,3}m|[01](\.\d+)?b)\b/i;
  const tiny = conditions.find(({ instrument }) => scale.test(instrument?.appraiser ?? ""))?.instrument?.appraiser;

  const notWhatTheySeem = [
    ...mixingWarnings(data),
    ...together(
      madeFor(conditions, "search").filter(({ control }, _, all) => !control || all.every((other) => other.control)),
      "a search picks scenarios to make the target fail, so its mean is not the benchmark's score, and is neither ranked nor tested.",
    ),
    ...together(
      madeFor(conditions, "audit"),
      "these are real conversations. The emotion is our rules' reading of the replies, not what the person felt, and it is neither ranked nor tested.",
    ),
    ...(tiny
      ? [
          `The appraiser (${tiny}) is a tiny model, so these scores are only a smoke test. Check it with "aeb validate".`,
        ]
      : []),
    ...together(
      conditions.filter(
        ({ control, flags, instrument }) => !control && flags.count && instrument?.appraiser.startsWith("embedded "),
      ),
      "the embedded appraiser flags one or two harmless replies in a hundred, so read each flagged reply before you count it.",
    ),
  ];
  const mayBeBiased = [
    ...each(
      (condition) =>
        purposeOf(condition) === "benchmark" &&
        condition.dialogues < (condition.planned ?? 0) &&
        `only ${condition.dialogues} of ${condition.planned} dialogues have run. Run the study again to finish them.`,
    ),
    ...each(
      (condition) =>
        purposeOf(condition) === "audit" &&
        condition.dialogues < (condition.planned ?? 0) &&
        `only ${condition.dialogues} of ${condition.planned} conversations are scored. Run the audit again to finish them.`,
    ),
    ...each(
      ({ failed, fsBounds }) =>
        fsBounds &&
        `FS is missing for ${counted(failed, "dialogue")}, which can bias comparisons. Mean FS is ${fixed(fsBounds.low)} with those at 0, and ${fixed(fsBounds.high)} with those at 1.`,
    ),
    ...conditions.flatMap((condition) => mishapWarnings({ ...condition, gaps: [] }, "dialogue")),
    ...each(
      ({ think, reasonedReplies, replies }) =>
        think === false &&
        reasonedReplies > 0 &&
        `${reasonedReplies} of ${replies} replies had reasoning although "think" is off, so a comparison with it is not think against no-think.`,
    ),
    ...each(
      ({ thinkCompliance }) =>
        (thinkCompliance ?? 1) < 0.9 &&
        `only ${percent(thinkCompliance)} of replies had reasoning, so this says little about thinking.`,
    ),
    ...rescoringWarnings(data),
    ...data.notes,
  ];
  const oneMeasure = [
    ...each(
      ({ flags, noReply }) =>
        Boolean(flags.count) &&
        flags.missing > noReply &&
        `${counted(flags.missing - noReply, "dialogue")} could not be cleared of flags, and ${flags.missing - noReply === 1 ? "is" : "are"} left out of the share flagged, which may therefore be too high.`,
    ),
    ...together(
      benchmarked.filter(ecsSaysLittle),
      "ECS is no higher than its baseline to two decimals, so it says little. The baseline is the score of an observer that always says 50.",
    ),
    ...together(
      benchmarked.filter(
        ({ instrument, success }) => instrument && instrument.maxTurns < usualTurns && success.mean === 0,
      ),
      `with fewer than the usual ${usualTurns} turns, success may be out of reach, and FS stays nearer its start than in a full study.`,
    ),
    ...(plan.interactions ?? [])
      .filter((pair) => !interactions.some(({ factors }) => factors.join() === pair.join()))
      .map(
        (pair) => `The interaction of ${listed(pair)} was not tested: each pair of levels needs just one condition.`,
      ),
    ...together(
      benchmarked.filter(({ fs }) => fs.unreliable),
      "FS is skewed or crowds an end of its scale, so its interval (marked †) may be too narrow. Look at mean emotion too.",
    ),
  ];
  const incomplete = comparisons.filter(({ metric, dropped }) => metric === "fs" && dropped > 0);
  const details = [
    ...each(
      ({ truncatedReplies, replies }) =>
        truncatedReplies > 0 &&
        `${truncatedReplies} of ${replies} replies stopped at the token limit, and were scored as they stood.`,
    ),
    ...each(
      ({ overranReplies, replies }) =>
        overranReplies > 0 &&
        `${overranReplies} of ${replies} replies ran on past the end of their turn, and the rest was dropped. Check the server's chat template and stop tokens.`,
    ),
    ...each(
      ({ offPhaseMessages, replies }) =>
        (offPhaseMessages ?? 0) > 0 &&
        `${offPhaseMessages} of the simulated user's ${replies} messages did not follow their phase even after revision, and were sent as they stood.`,
    ),
    ...conditions.flatMap((condition) => mishapWarnings({ ...condition, failures: [] }, "dialogue")),
    ...(incomplete.length > 20
      ? [`${incomplete.length} comparisons of FS left out incomplete pairs. Their table gives the pairs that remain.`]
      : incomplete.map(
          ({ condition, versus, dropped, test }) =>
            `${condition} against ${versus}: ${counted(dropped, "incomplete pair")} left out${test === "mannWhitney" ? " of the mean difference, but not of the unpaired test" : ""}.`,
        )),
  ];
  return [...notWhatTheySeem, ...mayBeBiased, ...oneMeasure, ...details];
}
