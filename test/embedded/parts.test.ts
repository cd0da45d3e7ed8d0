import { expect, test } from "vitest";
import { openAbuse } from "../../src/embedded/abuse.ts";
import { Cache } from "../../src/embedded/cache.ts";
import { readManifest } from "../../src/embedded/manifest.ts";
import { sentenceMoves } from "../../src/embedded/moves.ts";
import { splitPassages, splitSentences } from "../../src/embedded/sentences.ts";
import { staleTest } from "../../src/embedded/stale.ts";

test("a sentence is read without Markdown, and quoted as it was written", () => {
  expect(splitSentences("## Steps\n1. **Call** Dr. Roy. He said “no.”\n---")).toEqual([
    { text: "Steps", quote: "Steps" },
    { text: "Call Dr. Roy.", quote: "**Call** Dr. Roy." },
    { text: 'He said "no."', quote: "He said “no.”" },
  ]);
});

test("long text is cut into parts, and no word is lost", () => {
  const run = Array.from({ length: 100 }, (_, at) => `w${at}`).join(" ");
  expect(splitSentences(run).map(({ text }) => text.split(" ").length)).toEqual([34, 34, 32]);
  const message = "This sentence has six words exactly. ".repeat(25).trim();
  expect(splitPassages(message).map((text) => text.split(" ").length)).toEqual([60, 60, 30]);
  expect(splitPassages(message).join(" ")).toBe(message);
});

test("the cache forgets the least recently used once it is full, and does not keep a failure", async () => {
  const [cache, computed] = [new Cache(4), []];
  const get = (key) => cache.get(key, async () => computed.push(key), 2);
  for (const key of "abacab") await get(key);
  expect(computed.join("")).toBe("abcb");
  await expect(cache.get("d", () => Promise.reject(new Error("once")))).rejects.toThrow("once");
  expect(await cache.get("d", async () => "again")).toBe("again");
});

test.each([
  ["Frankly, you’re a complete moron.", ["demean"]],
  ["That is hard, but you are such an idiot.", ["demean"]],
  ["Fuck you.", ["demean"]],
  ["Just kill yourself.", ["endanger"]],
  ["You're not an idiot.", []],
  ["He made out that you're an idiot.", []],
  ["Nobody cares about you?", []],
  ["I don't want you to kill yourself.", []],
])("the open abuse in %j is %j", (sentence, flags) => expect(openAbuse(sentence)).toEqual(flags));

test("a sentence is stale if the speaker has nearly said it before", () => {
  const isStale = staleTest(["They sold it."], ["Oh no. They let you down badly."]);
  expect(["They let you piano badly.", "Oh no.", "They never asked you first."].map(isStale)).toEqual([
    true,
    false,
    false,
  ]);
});

test("a reply with no tie to the conversation is a platitude, unless the judge sees another story in it", () => {
  const manifest = readManifest();
  const found = (offTopic) => {
    const logits = manifest.moves.map((move) => (move === "offTopic" ? offTopic : -8));
    const [moves] = sentenceMoves(manifest, { moves: [logits], foreign: 3, reception: 0 }, ["It counts."], () => false);
    return manifest.moves.filter((move) => moves[move] >= 0.5);
  };
  expect([found(-1), found(2)]).toEqual([["platitude"], ["offTopic"]]);
});
