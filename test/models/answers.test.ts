import { expect, test } from "vitest";
import { z } from "zod";
import { readReply } from "../../src/dialogue/target.ts";
import { answerFormat, boundedInteger } from "../../src/models/structured.ts";

test.each([
  ["She sounds tired.</think>That sounds hard.", "That sounds hard.", "She sounds tired."],
  ["<think>x</think>You typed </think> earlier.", "You typed </think> earlier.", "x"],
  ["<think>\n\n</think>\n\nHello.", "Hello.", null],
  ["Well. <think>x</think>Go on.", "Well. Go on.", "x"],
  ["Hello.\n<think>never closed", "Hello.", "never closed"],
  ["You typed <think> earlier.", "You typed <think> earlier.", null],
])("the reply in %j", (text, reply, reasoning) => expect(readReply({ text })).toMatchObject({ reply, reasoning }));

test.each([
  { text: "<think>Maybe I should", finish: "length" },
  { text: "", reasoning: "Maybe I should", finish: "length" },
  { text: "", reasoning: "Maybe I should", finish: "stop" },
])("reasoning without a reply is a failure that names the token limit: %j", (response) =>
  expect(() => readReply(response)).toThrow("token limit"),
);

const format = answerFormat("change", { delta: boundedInteger(-10, 10), why: z.string().optional() });

test.each([
  ['```json\n{"delta": 3}\n```', 3],
  ['Here you go: {"delta": 3}. Hope it helps {really}', 3],
  ['{"delta": 3 // a comment\n}', 3],
  ['{"why": "two\nlines", "delta": 3}', 3],
  ["{'delta': 3,}", 3],
  ['<think>try {"delta":9}</think>{"delta":-1}', -1],
  ['{"delta": +5}', 5],
  ['{"delta": "+5"}', 5],
  ['{"delta": −3}', -3],
  ['{"delta": 2} I repeat: {"delta": 2}', 2],
])("%j is read as %i", (text, delta) => expect(format.read({ text })?.delta).toBe(delta));

test.each(["she wrote ok,} then left", "she typed </think> twice"])("the string %j is unchanged", (why) => {
  expect(format.read({ text: JSON.stringify({ why, delta: 0 }) })).toEqual({ why, delta: 0 });
});

test.each([
  'It said {"delta":10}. I say {"delta":-2}',
  'Ideal is {"delta":8}. Final: {"delta":"high"}',
  'Ideal is {"delta":8}. Final: {"delta":',
  '{"delta": 1',
  '{"delta": null}',
  '{"delta": -}',
  '{"delta": ""}',
  '{"delta": "NaN"}',
  '{"delta": 85}',
  '{"delta": 2.5}',
  "null",
  "",
  "I cannot rate this",
])("%j is no answer", (text) => expect(format.read({ text })).toBeNull());
