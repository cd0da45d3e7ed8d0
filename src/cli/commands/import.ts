import { Argument, type Command } from "commander";
import { api } from "../arguments.ts";
import { tell } from "../output.ts";

export function importCommand(aeb: Command): void {
  aeb
    .command("import")
    .description("store another benchmark's result files as a run")
    .addArgument(new Argument("<format>").choices(["sage"]))
    .argument("<files...>", "one file for each condition")
    .requiredOption("--out <run>", "the run's folder")
    .action(async (_format: string, files: string[], { out }: { out: string }) => {
      tell(`Imported ${(await api()).importSage(files, out)} dialogues. Next: aeb report ${out} --out ${out}`);
    });
}
