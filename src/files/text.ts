import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import { InputError, messageOf } from "../errors.ts";

/** A path as the user would write it. */
export function shown(path: string): string {
  const near = relative(process.cwd(), path);
  return near && !near.startsWith("..") && !isAbsolute(near) ? near : path;
}

export function readBytes(path: string, mostBytes: number): Buffer {
  let bytes: Buffer | undefined;
  try {
    if (statSync(path).size <= mostBytes) bytes = readFileSync(path);
  } catch (error) {
    const reasons: Record<string, string> = {
      ENOENT: "no such file. Check the path.",
      EISDIR: "this is a folder. Name a file in it.",
    };
    throw new InputError(`${shown(path)}: ${reasons[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error)}`);
  }
  if (!bytes || bytes.length > mostBytes)
    throw new InputError(
      `${shown(path)}: larger than the limit of ${mostBytes / 2 ** 20} MB. Make it smaller, or split it.`,
    );
  return bytes;
}

/** UTF-8 or UTF-16 bytes as text with plain line ends. Other encodings cannot be told apart, so they are refused. */
function decodeText(bytes: Buffer, name: string): string {
  const [first, second] = bytes;
  const little = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  if (bytes.subarray(0, 4).toString("latin1") === "PK\x03\x04")
    throw new InputError(`${name}: this is a workbook or an archive. Save the sheet as CSV UTF-8.`);
  if (!little && !big && !isUtf8(bytes)) {
    const line =
      bytes
        .toString()
        .split("\n")
        .findIndex((text) => text.includes("\ufffd")) + 1;
    throw new InputError(`${name}:${line}: the encoding is neither UTF-8 nor UTF-16. Save the file as UTF-8.`);
  }
  const text = new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8").decode(bytes);
  // Old Windows tools end a file with Ctrl-Z.
  return text
    .replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)))
    .replace(/^\ufeff+|(?![\t\n])\p{Cc}\n?$/gu, "");
}

export function readText(path: string, mostBytes: number): string {
  return decodeText(readBytes(path, mostBytes), shown(path));
}
