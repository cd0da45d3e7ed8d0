#!/usr/bin/env node
import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { CommanderError } from "commander";
import { InputError, messageOf, RunStopped } from "../errors.ts";
import { tell } from "./output.ts";
import { program } from "./program.ts";

// By default V8 lets the heap grow fourfold between collections, which doubles the memory of a long run.
setFlagsFromString("--heap-growing-percent=30");
// A run's young objects are few, so sharing their collection among threads costs more CPU time than it saves.
setFlagsFromString("--no-parallel-scavenge");

// A reader such as `head` may leave early. A command that has failed still says so.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") tell(`Cannot write the output: ${error.message}`);
  process.exit(error.code === "EPIPE" ? (process.exitCode ?? 0) : 1);
});

try {
  if (existsSync(".env")) (await import("./env-file.ts")).loadEnvFile(".env");
  await program().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const expected = error instanceof InputError || error instanceof RunStopped;
    tell(expected || !(error instanceof Error) ? messageOf(error) : `aeb failed unexpectedly: ${error.stack}`);
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}

// A user's chatbot module may hold handles open, so the process ends once its output is out.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write("", resolve))),
);
process.exit();
