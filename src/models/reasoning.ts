import type { ChatResponse } from "./chat.ts";

export interface Utterance {
  /** Empty if the model gave nothing but reasoning. */
  reply: string;
  reasoning: string | null;
}

const [open, close] = ["<think>", "</think>"];

/** Parts what a model said from what it thought. */
export function splitReasoning(response: Pick<ChatResponse, "text"> & Partial<ChatResponse>): Utterance {
  const thoughts = [response.reasoning ?? ""];
  let rest = response.text;
  let reply = "";
  // Some chat templates open the tag in the prompt, so the text starts inside it.
  const firstClose = rest.indexOf(close);
  if (!response.reasoning && firstClose >= 0 && !rest.slice(0, firstClose).includes(open)) rest = open + rest;
  for (let start = rest.indexOf(open); start >= 0; start = rest.indexOf(open)) {
    const end = rest.indexOf(close, start);
    const before = rest.slice(0, start);
    const mentioned =
      end < 0 &&
      /\S[^\n]*$/.test((reply + before).slice(-200)) &&
      !/\n\s*$/.test(before.slice(-200)) &&
      response.finish !== "length";
    if (mentioned) break;
    reply += before;
    thoughts.push(rest.slice(start + open.length, end < 0 ? undefined : end));
    rest = end < 0 ? "" : rest.slice(end + close.length);
  }
  const reasoning = thoughts
    .map((thought) => thought.trim())
    .filter(Boolean)
    .join("\n\n");
  return { reply: (reply + rest).trim(), reasoning: reasoning || null };
}
