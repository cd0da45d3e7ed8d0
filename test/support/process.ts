import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { parse } from "yaml";
import { packagePath } from "../../src/installation.ts";

export interface Started {
  child: ChildProcess;
  output: { stdout: string; stderr: string };
  done: Promise<{ code: number | null; stdout: string; stderr: string }>;
}

export interface StartOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string;
}

export function start(command: string, args: string[], { cwd, env, input = "" }: StartOptions = {}): Started {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  return { child, output, done: once(child, "close").then(([code]) => ({ code, ...output })) };
}

export const cliPath = packagePath("dist/src/cli/main.js");
export const startAeb = (args: string[], options?: StartOptions): Started =>
  start(process.execPath, [cliPath, ...args], options);
export const aeb = (args: string[], options?: StartOptions): Started["done"] => startAeb(args, options).done;

/** Waits for something to become true, for five minutes at most. */
export async function until(test: () => unknown): Promise<void> {
  for (const end = Date.now() + 300_000; !(await test()); await sleep(20)) {
    if (Date.now() > end) throw new Error(`Still waiting for ${test}`);
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function startRedis(at?: number): Promise<{ url: string; stop(): Promise<unknown> }> {
  const port = at ?? (await freePort());
  const { child, output, done } = start("redis-server", ["--port", String(port), "--bind", "127.0.0.1", "--save", ""]);
  await until(() => /Ready to accept/.test(output.stdout));
  return { url: `redis://127.0.0.1:${port}`, stop: () => Promise.all([child.kill(), done]) };
}

/** examples/paper.yaml with every model at one address. */
export function paperStudy(baseUrl: string, changes: object = {}): string {
  const study = parse(readFileSync(packagePath("examples/paper.yaml"), "utf8"));
  for (const model of Object.values<{ baseUrl: string }>(study.models)) model.baseUrl = baseUrl;
  return JSON.stringify({ ...study, ...changes });
}
