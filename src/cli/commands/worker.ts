import type { Command } from "commander";
import { api, interruption, numberIn } from "../arguments.ts";
import { tell } from "../output.ts";
import { transfers } from "../progress.ts";

export function worker(aeb: Command): void {
  aeb
    .command("worker")
    .description("run dialogues from a queue")
    .requiredOption("--queue <url>", "such as redis://127.0.0.1:6379")
    .option("--concurrency <number>", "dialogues at once", numberIn(1, 4096, true), 16)
    .action(async (options: { queue: string; concurrency: number }) => {
      await (await api()).runWorker({
        ...options,
        signal: interruption(),
        onTransfer: transfers(),
        onReady: () => tell("Waiting for dialogues."),
        onDialogue: ({ condition, scenario, ending }) => tell(`${scenario} / ${condition}: ${ending}`),
      });
    });
}
