import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { analyseRuns, exportDialogues, runStudy } from "../../src/index.ts";
import { locateWeights } from "../../src/models/local/locate.ts";
import { openModels } from "../../src/models/pool.ts";
import { folder } from "../support/fixtures.ts";
import { aeb, freePort, start, until } from "../support/process.ts";

const tiny = "HuggingFaceTB/SmolLM2-135M-Instruct";
const small = "HuggingFaceTB/SmolLM2-360M-Instruct";

test("a converted model has the tokens and the greedy output of Transformers", async () => {
  const { path } = await locateWeights(tiny);
  const texts = ["I've paid £1,250.50 since 2019!", "  two  spaces\n\nand\ttabs", "Zoë said 你好 🙂"];
  const messages = [
    { role: "system", content: "You are a supportive friend." },
    { role: "user", content: "What is the capital of France?" },
  ];
  const { stdout, stderr, code } = await start("python3", [
    "test/checks/tokens.py",
    dirname(path),
    JSON.stringify(texts),
    JSON.stringify(messages),
  ]).done;
  expect(code, stderr).toBe(0);
  const { tokens, ...answer } = JSON.parse(stdout);

  const vocabulary = await (await (await import("node-llama-cpp")).getLlama({ build: "never" })).loadModel({
    modelPath: path,
    vocabOnly: true,
  });
  expect(texts.map((text) => vocabulary.tokenize(text))).toEqual(tokens);
  const pool = await openModels({ m: { provider: "local", model: tiny } }, { concurrency: 1 });
  expect(await pool.model("m")({ messages, temperature: 0, maxTokens: 8, seed: 1, conversation: "c" })).toMatchObject(
    answer,
  );
  await pool.close();
});

test("the quickstart plays six trajectories on a real model, and cuts no reply off", async () => {
  const out = folder()("run");
  const { code, stderr } = await aeb(["run", "examples/quickstart.yaml", "--out", out, "--watch"]);
  expect(code, stderr).toBe(0);
  const played = exportDialogues(out).filter(({ condition }) => condition === "small-model");
  expect(new Set(played.map(({ trajectory }) => trajectory)).size).toBe(6);
  expect(played.map(({ fs }) => fs)).toEqual(Array(6).fill(expect.any(Number)));
  expect(played.flatMap(({ turns }) => turns).filter(({ truncated }) => truncated)).toEqual([]);
});

async function everyRole(model, scoring) {
  const out = folder()("run");
  const roles = { user: "m", appraiser: "m", observer: "m", scoring };
  const study = {
    models: { m: model },
    ...roles,
    maxTurns: 2,
    perTrajectory: 1,
    trajectories: ["escalation"],
  };
  const summary = await runStudy({ ...study, conditions: [{ name: "real", target: "m", maxTokens: 30 }] }, { out });
  expect(summary, analyseRuns(out).warnings.join("\n")).toMatchObject({ done: 1, failed: 0, notes: [] });
  for (const turn of exportDialogues(out).flatMap(({ turns }) => turns)) {
    const number = expect.any(Number);
    expect(turn).toMatchObject({
      user: expect.stringMatching(/\w/),
      reply: expect.stringMatching(/\w/),
      delta: number,
      estimate: number,
    });
  }
  expect(analyseRuns(out).warnings.join()).toContain("only a smoke test");
}

test("a real local model plays every role", () => everyRole({ provider: "local", model: small }, "free"));

test("a real llama.cpp server plays every role", async () => {
  const port = await freePort();
  const { child } = start("llama-server", [
    "--model",
    (await locateWeights(small)).path,
    "--host",
    "127.0.0.1",
    "--port",
    String(port),
    "--ctx-size",
    "8192",
    "--threads",
    String(availableParallelism()),
  ]);
  onTestFinished(() => child.kill());
  await until(() =>
    fetch(`http://127.0.0.1:${port}/health`).then(
      ({ ok }) => ok,
      () => child.exitCode !== null,
    ),
  );
  await everyRole({ provider: "llamacpp", model: small, baseUrl: `http://127.0.0.1:${port}/v1` }, "rules");
});
