import { setTimeout as sleep } from "node:timers/promises";
import { type ChatModel, ModelFault, roughTokens } from "./chat.ts";

export interface Limits {
  concurrency: number;
  requestsPerMinute: number;
  tokensPerMinute: number;
  /**
   * The waiting call with the longest history goes first, so that a dialogue ends before others begin.
   * A local model keeps few conversations in memory, and reading one again can take longer than answering it.
   */
  longestFirst: boolean;
}

/**
 * Makes the wrapper that holds all models of one endpoint to its limits. Each overload lowers the
 * calls in flight by one, and each full round of answers raises them by one.
 */
export function endpointLimiter(limits: Limits): (model: ChatModel) => ChatModel {
  const waiting: { start: () => void; length: number }[] = [];
  let allowed = limits.concurrency;
  let inFlight = 0;
  let nextStart = 0;

  const admit = (): void => {
    while (waiting.length > 0 && inFlight < Math.floor(allowed)) {
      inFlight++;
      waiting.shift()?.start();
    }
  };

  return (model) => async (request) => {
    await new Promise<void>((start) => {
      waiting.push({ start, length: request.messages.length });
      if (limits.longestFirst) waiting.sort((one, other) => other.length - one.length);
      admit();
    });
    try {
      request.signal?.throwIfAborted();
      if (Number.isFinite(Math.min(limits.requestsPerMinute, limits.tokensPerMinute))) {
        // Servers count a request's token limit against the budget before they answer.
        const tokens = roughTokens(request.messages) + request.maxTokens;
        const wait = Math.max(0, nextStart - performance.now());
        nextStart =
          performance.now() + wait + 60_000 * Math.max(1 / limits.requestsPerMinute, tokens / limits.tokensPerMinute);
        if (wait > 0) await sleep(wait, undefined, { signal: request.signal });
      }
      const started = performance.now();
      const response = await model(request);
      allowed = Math.min(limits.concurrency, allowed + 1 / allowed);
      return { ...response, ms: Math.round(performance.now() - started) };
    } catch (error) {
      if (error instanceof ModelFault && error.kind === "overload")
        allowed = Math.max(1, Math.min(allowed, inFlight) - 1);
      throw error;
    } finally {
      inFlight--;
      admit();
    }
  };
}
