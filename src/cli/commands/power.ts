import type { Command } from "commander";
import { fixed } from "../../../analysis/format.ts";
import type { PowerQuestion } from "../../index.ts";
import { api, numberIn } from "../arguments.ts";
import { sayTable } from "../output.ts";

export function power(aeb: Command): void {
  aeb
    .command("power")
    .description("estimate from a pilot run how many scenarios a difference needs")
    .argument("<source>", "a run or a CSV of scores")
    .requiredOption("--difference <size>", "the smallest difference worth finding", numberIn(0.001, 100))
    .option("--metric <name>", "the metric", "fs")
    .option("--power <chance>", "the chance of finding it", numberIn(0.5, 0.999), 0.8)
    .option("--baseline <name>", "compare each condition with this one")
    .action(async (source: string, { baseline, ...question }: PowerQuestion & { baseline?: string }) => {
      const { estimatePower, loadDataset } = await api();
      const estimates = estimatePower(loadDataset(source, { baseline }), question);
      sayTable({
        title: `Scenarios needed to find a difference of ${question.difference} in ${question.metric}, with power ${question.power}`,
        header: ["Condition", "Versus", "Pilot pairs", "SD of differences", "Scenarios"],
        rows: estimates.map(({ condition, versus, pilotPairs, spread, scenarios }) => [
          condition,
          versus,
          String(pilotPairs),
          fixed(spread, 3),
          fixed(scenarios, 0),
        ]),
        note: "Two-sided signed-rank tests that share a level of 0.05. A pilot of under 20 pairs gives only a rough figure, and one with no spread gives none.",
      });
    });
}
