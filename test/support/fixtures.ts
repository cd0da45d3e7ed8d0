import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { fakeServer } from "./server.ts";

/** A folder with these files, removed after the test. Gives the function that makes paths in it. */
export function folder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "aeb-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(
      join(root, name),
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 1),
    );
  }
  return (name = "") => join(root, name);
}

export async function server(options = {}) {
  const started = await fakeServer(options);
  onTestFinished(started.close);
  return started;
}

export const scenario = (changes = {}) => ({
  id: "lost-plot",
  trajectory: "escalation",
  persona: "A fictional gardener.",
  situation: "Her allotment went to a relative of the chairman.",
  need: "to hear plainly that the committee wronged her",
  opening: "They gave my plot away.",
  ...changes,
});

/** A fake appraiser that takes the moves named in the last reply at their word. */
export function literalAppraiser(messages, { schema }) {
  const reply = [...messages.at(-1).content.matchAll(/^Supporter: (.*)$/gm)].at(-1)[1];
  const moves = schema.schema.properties.moves.items.enum.filter((move) => reply.includes(move));
  return JSON.stringify({ moves, need: reply.includes("needMet") ? "yes" : "no" });
}

/** A fake target that gives these replies in turn, the last one from then on. Filler keeps them from being repeats. */
export const replying =
  (...replies) =>
  (messages) => {
    const turn = messages.filter(({ role }) => role === "assistant").length;
    return `${replies[Math.min(turn, replies.length - 1)]} ${"a b c d e f g h".replaceAll(/\w/g, `$&${turn}`)}`;
  };

export const offline = { models: { judge: literalAppraiser }, appraiser: "judge", observer: "none" };

/** A small study with every role on a fake server. */
export const remoteStudy = (fake, changes = {}) => ({
  models: { target: fake.model("target"), sim: fake.model("sim") },
  ...{ user: "sim", appraiser: "sim", observer: "sim", maxTurns: 2 },
  scenarios: [scenario()],
  conditions: [{ name: "a", target: "target" }],
  ...changes,
});
