import { InvalidArgumentError } from "commander";

/** The public API, loaded only when a command runs, so that help is quick. */
export const api = (): Promise<typeof import("../index.ts")> => import("../index.ts");

export function numberIn(least: number, most: number, whole = false): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? "whole " : ""}number from ${least} to ${most}.`);
  };
}

/** Fires on the first Ctrl-C or SIGTERM. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"])
    process.on(name, () => (controller.signal.aborted ? process.exit(1) : controller.abort()));
  return controller.signal;
}
