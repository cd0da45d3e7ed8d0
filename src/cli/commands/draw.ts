import { writeFileSync } from "node:fs";
import { type Command, Option } from "commander";
import { InputError, messageOf } from "../../errors.ts";
import { api } from "../arguments.ts";

export function draw(aeb: Command): void {
  aeb
    .command("draw")
    .description("draw a chart as SVG or Mermaid")
    .argument("<chart>", "a built-in trajectory, or a chart's file")
    .addOption(
      new Option("--format <name>", "the default is svg, or mermaid for a file that ends in .mmd").choices([
        "svg",
        "mermaid",
      ]),
    )
    .option("--out <file>", "write here, not to stdout")
    .action(async (name: string, { format, out }: { format?: string; out?: string }) => {
      const { loadTrajectory, chartToMermaid, chartToSvg } = await api();
      const { chart } = await loadTrajectory(name);
      const drawn =
        format === "mermaid" || (!format && out?.endsWith(".mmd")) ? chartToMermaid(chart) : await chartToSvg(chart);
      try {
        if (out) writeFileSync(out, drawn);
        else process.stdout.write(drawn);
      } catch (error) {
        throw new InputError(`Cannot write ${out} (${messageOf(error)}). Check --out.`);
      }
    });
}
