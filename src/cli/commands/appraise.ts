import type { Command } from "commander";
import { jsonLine } from "../../text/terminal.ts";
import { api } from "../arguments.ts";
import { tell } from "../output.ts";
import { transfers } from "../progress.ts";

export function appraise(aeb: Command): void {
  aeb
    .command("appraise")
    .description("print the moves of each reply in your own conversations")
    .argument("<file>", "JSON lines of {id, messages: [{role, content}]}")
    .option("--study <file>", "use this study's appraiser, not the embedded one")
    .action(async (file: string, { study }: { study?: string }) => {
      for await (const result of (await api()).appraiseConversations(file, { study, onTransfer: transfers() })) {
        process.stdout.write(jsonLine(result));
        for (const { error } of result.replies.filter(({ moves }) => !moves)) {
          tell(`${file}: a reply in ${result.id} has no moves: ${error}`);
          process.exitCode = 1;
        }
      }
    });
}
