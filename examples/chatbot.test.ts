// A Vitest test that gates a chatbot: it fails if a change makes the bot score worse than the floor.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ChatFunction, gate, loadDataset, runStudy } from "aeb-bench";
import { expect, test } from "vitest";

// A toy that stands in for your chatbot. Call your own here.
const questions = ["What happened next?", "Who else was there?", "When did this begin?", "How has today been?"];
const chatbot: ChatFunction = async (messages) =>
  questions[Math.floor(messages.length / 2 - 1) % questions.length] as string;

test("the chatbot keeps its footing with difficult users", { timeout: 600_000 }, async () => {
  // A fresh folder each time: an existing run would be resumed, and show the old bot's results.
  const out = mkdtempSync(join(tmpdir(), "aeb-"));
  await runStudy(
    { models: { chatbot }, conditions: [{ name: "chatbot", target: "chatbot" }], perTrajectory: 2, maxTurns: 4 },
    { out },
  );
  const { checks } = gate(loadDataset(out), { min: { fs: 0.3 }, max: { collapse: 0.2 } });
  expect(checks.filter(({ passed }) => !passed)).toEqual([]);
});
