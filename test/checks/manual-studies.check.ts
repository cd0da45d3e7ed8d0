import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { exportDialogues } from "../../src/index.ts";
import { folder, server } from "../support/fixtures.ts";
import { blocksOf, manual } from "../support/manual.ts";
import { aeb } from "../support/process.ts";

// Some pages show parts of studies, with no command. Each part is completed, and run against servers that this check starts.

const small = { perTrajectory: 1, trajectories: ["escalation"], maxTurns: 2 };
const env = { MY_KEY: "not-a-real-key", BOT_KEY: "not-a-real-key" };

async function firstReply(at, name, study) {
  writeFileSync(at(`${name}.json`), JSON.stringify(study));
  const { code, stderr } = await aeb(["run", `${name}.json`, "--out", name, "--no-report"], { cwd: at(), env });
  expect(code, stderr).toBe(0);
  return exportDialogues(at(name)).find(({ condition }) => condition !== "formulaic").turns[0].reply;
}

test("the studies of the README and the page on models reach their models", async () => {
  const text = "That is so unfair.";
  const endpoint = await server({ answer: () => text });
  const body = { data: { answers: [{ text }] }, answer: text, conversation_id: "one" };
  const bot = await server({ answer: () => ({ body }) });
  const blocks = blocksOf(
    manual("../README", "models")
      .replaceAll("http://127.0.0.1:8000/v1", endpoint.url)
      .replaceAll("provider: vllm", `provider: vllm\n    baseUrl: ${endpoint.url}`)
      .replaceAll("http://127.0.0.1:3000", bot.url),
  );
  const at = folder(Object.fromEntries(blocks.filter(({ file }) => file).map(({ file, code }) => [file, code])));
  const reached = [];
  for (const part of blocks.filter(({ language }) => language === "yaml").map(({ code }) => parse(code))) {
    const [[target, { provider }]] = Object.entries(part.models);
    // One needs a hosted model, and the quickstart runs the other.
    if (["langchain", "local"].includes(provider)) continue;
    const study = { conditions: [{ name: "a", target }], ...part, ...small };
    expect(await firstReply(at, `study-${reached.push(provider)}`, study)).toBe(text);
  }
  expect(new Set(reached)).toEqual(new Set(["openai", "http", "module", "vllm"]));
});

test.each(["yaml", "csv"])("the manual's scenario in %s plays", async (format) => {
  const { code } = blocksOf(manual("scenarios")).find(({ language }) => language === format);
  const at = folder({ [`scenario.${format}`]: code });
  const conditions = [{ name: "a", target: "advice-giver" }];
  await firstReply(at, "study", { scenarios: `scenario.${format}`, conditions, maxTurns: 2 });
  const [{ scenario, turns }] = exportDialogues(at("study"));
  expect(scenario).toBe("shift-swapped");
  expect(code).toContain(turns[1].user.split("\n").at(-1));
});
