import { type Command, InvalidArgumentError } from "commander";
import { InputError } from "../../errors.ts";
import type { GateRules } from "../../index.ts";
import { api, numberIn } from "../arguments.ts";
import { say } from "../output.ts";

function threshold(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, metric = "fs", value] = /^(?:(\w+)=)?([\d.]+)$/.exec(text) ?? [];
  if (!value) throw new InvalidArgumentError("Write it as metric=number, such as fs=0.6.");
  return { ...earlier, [metric]: numberIn(0, 100)(value) };
}

export function gate(aeb: Command): void {
  aeb
    .command("gate")
    .description("exit 1 if a condition misses a threshold or got worse, for CI")
    .argument("<source>", "a run or a CSV of scores")
    .option("--min <metric=value>", "such as fs=0.6; repeatable", threshold)
    .option("--max <metric=value>", "such as collapse=0.1; repeatable", threshold)
    .option("--against <source>", "an earlier run whose FS to keep up with")
    .option("--margin <fs>", "how far FS may fall below that run's", numberIn(0, 1), 0.05)
    .option("--max-missing <share>", "the share of dialogues that may lack a score", numberIn(0, 0.5), 0.05)
    .option("--condition <names...>", "the default is all but the controls")
    .action(
      async (
        source: string,
        { against, condition, ...rules }: Omit<GateRules, "against"> & { against?: string; condition?: string[] },
      ) => {
        if (!against && !rules.min && !rules.max)
          throw new InputError("Give the gate something to hold: --min, --max or --against.");
        const { gate: hold, loadDataset } = await api();
        const { passed, checks } = hold(loadDataset(source), {
          ...rules,
          conditions: condition,
          against: against ? loadDataset(against) : undefined,
        });
        for (const check of checks) say(`${check.passed ? "pass" : "FAIL"}  ${check.condition}: ${check.finding}`);
        if (!passed) process.exitCode = 1;
      },
    );
}
