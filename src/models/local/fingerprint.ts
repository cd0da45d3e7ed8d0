import { createHash } from "node:crypto";
import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isSource, partsOf } from "./model-files.ts";

const [samples, sampleBytes] = [512, 8192];

/** Tells apart the weights in a file or folder, wherever they lie. It reads samples, since the whole would take minutes. */
export function fingerprint(path: string): string {
  const isFile = statSync(path).isFile();
  const folder = isFile ? dirname(path) : path;
  const names = readdirSync(folder).sort();
  const own = isFile ? partsOf(basename(path), names) : names.filter((name) => isSource(name) || /\.gguf$/i.test(name));
  const files = own.map((name) => join(folder, name));
  const [hash, buffer] = [createHash("sha256"), Buffer.alloc(sampleBytes)];
  for (const file of files) {
    const [{ size }, handle] = [statSync(file), openSync(file, "r")];
    try {
      for (let at = 0; at < size; at += Math.max(sampleBytes, Math.ceil(size / samples)))
        hash.update(buffer.subarray(0, readSync(handle, buffer, 0, sampleBytes, at)));
    } finally {
      closeSync(handle);
    }
    hash.update(String(size));
  }
  return hash.digest("hex").slice(0, 12);
}
