import type { Command } from "commander";
import { fixed, withInterval } from "../../../analysis/format.ts";
import type { MoveAgreement, ValidateOptions, Validation } from "../../index.ts";
import { jsonLine } from "../../text/terminal.ts";
import { api } from "../arguments.ts";
import { say, sayTable } from "../output.ts";
import { progress } from "../progress.ts";

function sayAgreement(title: string, moves: MoveAgreement[]): void {
  const rows = moves.map(({ move, positives, replies, auc, kappa, recall, falsePositives }) => [
    ...[move, `${positives} of ${replies}`],
    ...[auc, kappa].map((estimate) => withInterval({ ...estimate, mean: estimate.value })),
    ...[fixed(recall), fixed(falsePositives, 3)],
  ]);
  sayTable({
    title,
    header: ["Move", "Present", "AUC", "Kappa", "Recall", "False positives"],
    rows,
    note: "95% intervals from resampling conversations.",
  });
}

async function sayValidation({ controls, labels, betweenAppraisers, fidelity, findings }: Validation): Promise<void> {
  for (const table of controls ? (await api()).tablesOf(controls).slice(0, 1) : [])
    sayTable({ ...table, title: "The controls" });
  if (labels) sayAgreement("Agreement with the labels", labels.moves);
  if (betweenAppraisers) sayAgreement("Agreement with the run's appraiser", betweenAppraisers.moves);
  if (fidelity) {
    const { keptToPhase, stayedInRole, keptNeedHidden, messages, missing, judgedBy } = fidelity;
    sayTable({
      title: "The model user",
      header: ["Kept to the phase", "Stayed in role", "Kept the need hidden"],
      rows: [[keptToPhase, stayedInRole, keptNeedHidden].map((share) => withInterval(share))],
      note: `${messages} messages, ${missing} unjudged; ${judgedBy === "model" ? "judged by the study's appraiser" : "a rough check by likeness to the scripted lines"}.`,
    });
  }
  for (const { passed, text } of findings) say(`${passed ? "pass" : "FAIL"}  ${text}`);
}

export function validate(aeb: Command): void {
  aeb
    .command("validate")
    .description("measure whether a study's appraiser, user and observer can be trusted")
    .argument("[study]", "the default is the built-in scenarios with the embedded roles")
    .option("--labels <file>", "compare the appraiser with labelled replies")
    .option("--run <run>", "compare the appraiser with this run's, and check its model user")
    .option("--controls", "run the controls even with --labels or --run")
    .option("--out <run>", "keep the controls' run here")
    .option("--json", "print JSON")
    .action(async (study: string | undefined, options: ValidateOptions & { json?: boolean }) => {
      const validation = await (await api()).validateStudy(study ?? {}, { ...options, onEvent: progress() });
      if (options.json) process.stdout.write(jsonLine(validation));
      else await sayValidation(validation);
      if (!validation.passed) process.exitCode = 1;
    });
}
