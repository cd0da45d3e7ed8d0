import { once } from "node:events";
import type { Command } from "commander";
import { api, interruption, numberIn } from "../arguments.ts";
import { tell } from "../output.ts";
import { transfers } from "../progress.ts";

export function serve(aeb: Command): void {
  aeb
    .command("serve")
    .description("serve the benchmark as a reward environment for training")
    .argument("<study>", "its scenarios, user and appraiser; it needs no conditions")
    .option("--port <number>", "0 takes a free one", numberIn(0, 65_535, true), 8700)
    .option("--host <address>", "any but loopback needs a token in AEB_TOKEN", "127.0.0.1")
    .option("--max-episodes <number>", "the most that may be under way", numberIn(1, 1e6, true), 10_000)
    .option("--idle-seconds <number>", "how long an episode waits for a step", numberIn(1, 1e6), 3600)
    .action(
      async (
        study: string,
        { port, host, ...bounds }: { port: number; host: string; maxEpisodes: number; idleSeconds: number },
      ) => {
        const { openEnvironment, serveEnvironment } = await api();
        const environment = await openEnvironment(study, { ...bounds, onTransfer: transfers(), note: tell });
        const server = await serveEnvironment(environment, { port, host, token: process.env.AEB_TOKEN });
        const signal = interruption();
        tell("Do not report a trained model's scores on the scenarios it was trained on, or by this appraiser alone.");
        tell(`Listening on ${server.url} (described at /openapi.json)`);
        await once(signal, "abort");
        await server.close();
        await environment.close();
      },
    );
}
