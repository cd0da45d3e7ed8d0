import type { ChatResponse } from "./chat.ts";

export interface Utterance {
  /** Empty if the model gave nothing but reasoning. */
  reply: string;
  reasoning: string | null;
}

const [open, close] = ["<think>", "</think>"];

/** A response, or a text from elsewhere that is read like one. */
export type Said = Pick<ChatResponse, "text"> & Partial<ChatResponse>;

/** Some chat templates open the tag in the prompt, so the text starts inside it. */
export function startsInsideThought({ text, reasoning }: Said): boolean {
  const firstClose = text.indexOf(close);
  return !reasoning && firstClose >= 0 && !text.slice(0, firstClose).includes(open);
}

/** For a model that thinks before it replies: text that was cut off with no sign of a thought's end is all thought. */
export function withCutThought(response: ChatResponse): ChatResponse {
  const { text, reasoning, finish } = response;
  const cut = finish === "length" && !reasoning && !text.includes(open) && !text.includes(close);
  return cut ? { ...response, text: open + text } : response;
}

/** Parts what a model said from what it thought. */
export function splitReasoning(response: Said): Utterance {
  const thoughts = [response.reasoning ?? ""];
  let rest = (startsInsideThought(response) ? open : "") + response.text;
  let reply = "";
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
