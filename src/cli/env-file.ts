import { statSync } from "node:fs";
import { parseEnv } from "node:util";
import { readText } from "../files/text.ts";
import { limits } from "../limits.ts";

/** Sets the variables of a file that the environment does not have. */
export function loadEnvFile(path: string): void {
  // A Python environment often has this name too.
  if (!statSync(path).isFile()) return;
  for (const [name, value] of Object.entries(parseEnv(readText(path, limits.yamlBytes)))) process.env[name] ??= value;
}
