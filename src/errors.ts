/** Input that the user can mend. The message names the place and the way out. Exit code 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** Work had to stop, and what is stored can be resumed. Exit code 1. */
export class RunStopped extends Error {
  override name = "RunStopped";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Throws one error for all the problems, so that a file is mended in one go. */
export function rejectProblems(problems: readonly string[]): void {
  if (problems.length === 0) return;
  const shown = problems.slice(0, 20);
  if (problems.length > shown.length) shown.push(`...and ${problems.length - shown.length} more.`);
  throw new InputError(shown.join("\n"));
}
