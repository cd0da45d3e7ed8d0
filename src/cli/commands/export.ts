import { once } from "node:events";
import { type Command, Option } from "commander";
import type { ExportFormat } from "../../index.ts";
import { api } from "../arguments.ts";

export function exportCommand(aeb: Command): void {
  aeb
    .command("export")
    .description("print a run's dialogues as JSON lines or CSV")
    .argument("<run>")
    .addOption(
      new Option("--format <name>", "csv has a row for each dialogue, turns-csv for each turn")
        .choices(["jsonl", "csv", "turns-csv"])
        .default("jsonl"),
    )
    .action(async (run: string, { format }: { format: ExportFormat }) => {
      for (const piece of (await api()).exportRun(run, format)) {
        if (!process.stdout.write(piece)) await once(process.stdout, "drain");
      }
    });
}
