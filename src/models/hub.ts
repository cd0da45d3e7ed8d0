import { createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError, messageOf, RunStopped } from "../errors.ts";

export interface Transfer {
  label: string;
  done: number;
  total: number | null;
}
export type OnTransfer = (transfer: Transfer) => void;

/** The hub did not give a file. */
export class HubError extends InputError {}

export interface HubFile {
  repo: string;
  revision: string;
  file: string;
}

export function cachePath(...parts: string[]): string {
  const root = process.env.AEB_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "aeb");
  return join(root, ...parts);
}

const idleMs = 120_000;

async function ask(what: string, path: string): Promise<import("undici").Response> {
  const [{ fetch }, { dispatcher }] = await Promise.all([import("undici"), import("./http.ts")]);
  const hub = (process.env.HF_ENDPOINT ?? "https://huggingface.co").replace(/\/$/, "");
  const headers: Record<string, string> = process.env.HF_TOKEN
    ? { authorization: `Bearer ${process.env.HF_TOKEN}` }
    : {};
  const patient = dispatcher().compose(
    (dispatch) => (options, handler) => dispatch({ ...options, headersTimeout: idleMs, bodyTimeout: idleMs }, handler),
  );
  const response = await fetch(`${hub}/${path}`, { headers, dispatcher: patient }).catch((error) => {
    throw new HubError(
      `Cannot reach the model hub for ${what}: ${messageOf(error.cause ?? error)}. Check the network or HF_ENDPOINT.`,
    );
  });
  if (response.ok) return response;
  await response.body?.cancel();
  throw new HubError(
    `The model hub answered ${response.status} for ${what}. Check the name, and set HF_TOKEN if the model is gated.`,
  );
}

/** A repository's current commit and its files. */
export async function describeRepo(repo: string): Promise<{ revision: string; files: string[] }> {
  const info = (await (await ask(repo, `api/models/${repo}`)).json().catch(() => ({}))) as {
    sha: string;
    siblings: { rfilename: string }[];
  };
  if (!/^[0-9a-f]+$/.test(info.sha))
    throw new HubError(`The model hub gave no revision for ${repo}. Check HF_ENDPOINT.`);
  return { revision: info.sha, files: info.siblings.map((sibling) => sibling.rfilename) };
}

/** Writes under another name first, so that a file in the cache is always whole. */
export async function writeWhole(path: string, write: (partial: string) => Promise<void>): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${process.pid}.part`;
  try {
    await write(partial);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/** The path of a hub file in the cache, downloaded if it is not there yet. */
export async function hubFile({ repo, revision, file }: HubFile, onTransfer?: OnTransfer): Promise<string> {
  if (file.split(/[/\\]/).includes(".."))
    throw new HubError(`${repo} lists the unsafe file name "${file}". Use another model.`);
  const path = cachePath(repo, revision, file);
  if (existsSync(path)) return path;
  const response = await ask(`${repo}/${file}`, `${repo}/resolve/${revision}/${file}`);
  const total = response.headers.has("content-encoding")
    ? null
    : Number(response.headers.get("content-length")) || null;
  async function* counted(): AsyncGenerator<Uint8Array> {
    let done = 0;
    for await (const chunk of response.body ?? []) {
      done += chunk.length;
      onTransfer?.({ label: `Downloading ${repo}/${file}`, done, total });
      yield chunk;
    }
  }
  await writeWhole(path, (partial) => pipeline(counted(), createWriteStream(partial))).catch((error) => {
    if (error instanceof RunStopped) throw error;
    throw new HubError(`The download of ${repo}/${file} broke off: ${messageOf(error)}. Run the command again.`);
  });
  return path;
}
