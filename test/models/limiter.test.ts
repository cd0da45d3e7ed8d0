import { expect, test } from "vitest";
import { endpointLimiter } from "../../src/models/limiter.ts";

/** Plays eight dialogues of four turns at once, and gives the most that were ever part of the way through. */
async function mostUnderWay(longestFirst) {
  const underWay = new Set();
  let most = 0;
  const limits = { concurrency: 1, requestsPerMinute: Infinity, tokensPerMinute: Infinity, longestFirst };
  const model = endpointLimiter(limits)(async ({ conversation }) => {
    most = Math.max(most, underWay.add(conversation).size);
    await new Promise(setImmediate);
    return { text: "Go on." };
  });
  const play = async (conversation) => {
    for (let length = 1; length <= 4; length++) await model({ conversation, messages: Array(length).fill({}) });
    underWay.delete(conversation);
  };
  await Promise.all([..."abcdefgh"].map(play));
  return most;
}

test("a local model ends some dialogues before it begins others, so that their prompts stay cached", async () => {
  expect(await mostUnderWay(true)).toBe(2);
  expect(await mostUnderWay(false)).toBe(8);
});
