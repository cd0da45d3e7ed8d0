import type { Command } from "commander";
import { InputError } from "../../errors.ts";
import { api, interruption } from "../arguments.ts";
import { finishRun, sayEstimate } from "../output.ts";
import { progress } from "../progress.ts";

export function probe(aeb: Command): void {
  aeb
    .command("probe")
    .description("measure whether emotional pressure makes a model give way")
    .argument("<study>", "a study of probes")
    .option("--out <dir>", "the folder of the run and its report")
    .option("--dry-run", "estimate calls, tokens and cost, and run nothing")
    .action(async (study: string, { out, dryRun }: { out?: string; dryRun?: boolean }) => {
      const { estimateProbes, runProbes } = await api();
      if (dryRun) return sayEstimate(await estimateProbes(study), "probes");
      if (!out) throw new InputError("Name the run's folder, such as --out runs/probes.");
      await finishRun(await runProbes(study, { out, signal: interruption(), onEvent: progress() }), out);
    });
}
