import type { Command } from "commander";
import { InputError } from "../../errors.ts";
import { api, interruption } from "../arguments.ts";
import { finishRun, sayEstimate } from "../output.ts";
import { progress } from "../progress.ts";

interface Flags {
  out?: string;
  dryRun?: boolean;
  watch?: boolean;
  queue?: string;
  report: boolean;
}

export function run(aeb: Command): void {
  aeb
    .command("run")
    .description("run a study, or resume it, and write its report")
    .argument("<study>", "a YAML or JSON file")
    .option("--out <run>", "the run's folder")
    .option("--dry-run", "estimate calls, tokens and cost, and run nothing")
    .option("--watch", "print each turn as it is scored")
    .option("--no-report", "leave the report to aeb report")
    .option("--queue <url>", "send the dialogues to workers through Redis or Valkey")
    .action(async (study: string, { out, dryRun, watch, queue, report }: Flags) => {
      const { estimateStudy, runStudy } = await api();
      if (dryRun) return sayEstimate(await estimateStudy(study), "dialogues");
      if (!out) throw new InputError("Name the run's folder, such as --out runs/first.");
      await finishRun(
        await runStudy(study, { out, queue, signal: interruption(), onEvent: progress(watch) }),
        out,
        report,
      );
    });
}
