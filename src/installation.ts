import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const parent = dirname(dirname(fileURLToPath(import.meta.url)));
// The compiled file lies one folder deeper than its source.
const root = existsSync(join(parent, "package.json")) ? parent : dirname(parent);

/** The path of a file that ships with the package. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}

export const version: string = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
