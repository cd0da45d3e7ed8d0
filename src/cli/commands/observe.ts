import type { Command } from "commander";
import { api, interruption } from "../arguments.ts";
import { finishRun } from "../output.ts";
import { progress } from "../progress.ts";

export function observe(aeb: Command): void {
  aeb
    .command("observe")
    .description("copy a run, with another observer's estimates")
    .argument("<run>")
    .requiredOption("--study <file>", "a study whose observer to use")
    .requiredOption("--out <run>", "the new run's folder")
    .action(async (run: string, { study, out }: { study: string; out: string }) => {
      await finishRun(
        await (await api()).observeRun(run, study, { out, signal: interruption(), onEvent: progress() }),
        out,
      );
    });
}
