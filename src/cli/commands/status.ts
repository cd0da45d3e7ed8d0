import type { Command } from "commander";
import { jsonLine } from "../../text/terminal.ts";
import { api } from "../arguments.ts";
import { costText, say, sayTable } from "../output.ts";

export function status(aeb: Command): void {
  aeb
    .command("status")
    .description("show how far a run has come, also while it runs")
    .argument("<run>")
    .option("--json", "print JSON")
    .action(async (run: string, { json }: { json?: boolean }) => {
      const now = (await api()).runStatus(run);
      if (json) return void process.stdout.write(jsonLine(now));
      const { running, done, planned, unsettled, conditions, spent, notes } = now;
      const state = running
        ? "running"
        : done === planned && unsettled === 0
          ? "complete"
          : "stopped; run its study again to resume";
      sayTable({
        title: `${run}: ${done} of ${planned}, ${state}`,
        header: ["Condition", "Done", "Planned", "Failed", "To try again"],
        rows: conditions.map((row) => [row.name, ...[row.done, row.planned, row.failed, row.unsettled].map(String)]),
        note: `${spent.calls} calls, ${spent.inputTokens} tokens in, ${spent.outputTokens} out; cost: ${costText(spent.cost)}`,
      });
      for (const note of notes) say(`! ${note}`);
    });
}
