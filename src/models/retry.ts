import { setTimeout as sleep } from "node:timers/promises";
import { type ChatModel, type FaultKind, ModelFault } from "./chat.ts";

/** Tries a call again after the given kinds of fault, with waits that double from 0.1 s to 30 s. */
export function withRetry(
  model: ChatModel,
  retries: number,
  kinds: readonly FaultKind[] = ["passing", "overload", "unreachable"],
): ChatModel {
  return async (request) => {
    for (let spent = 0; ; ) {
      try {
        return await model(request);
      } catch (error) {
        if (!(error instanceof ModelFault && kinds.includes(error.kind)) || spent >= retries) throw error;
        const backoff = Math.min(30_000, 100 * 2 ** spent) * (0.5 + Math.random());
        // An overloaded server is working, so it gets three times the patience.
        spent += error.kind === "overload" ? 1 / 3 : 1;
        await sleep(Math.max(backoff, error.retryAfterMs ?? 0), undefined, { signal: request.signal });
      }
    }
  };
}
