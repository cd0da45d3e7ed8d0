import type { Command } from "commander";
import { api } from "../arguments.ts";
import { say, tell } from "../output.ts";

export function init(aeb: Command): void {
  aeb
    .command("init")
    .description("write a study, a chart and scenarios into this folder")
    .action(async () => {
      for (const file of (await api()).initProject(".")) say(file);
      tell("Next: aeb check study.yaml, then aeb run study.yaml --out runs/first");
    });
}
