import { setMaxListeners } from "node:events";
import { InputError, RunStopped } from "../errors.ts";
import { type ChatModel, ModelFault, type OpenModel } from "./chat.ts";
import { readCredentials } from "./credentials.ts";
import type { OnTransfer } from "./hub.ts";
import { type GivenModel, openInProcess } from "./in-process.ts";
import { endpointLimiter } from "./limiter.ts";
import { tryModel } from "./preflight.ts";
import { continuesSession, defaultRetries, withRetry } from "./retry.ts";
import { endpointKey, isEndpoint, isRemote, keepsHistory, type ModelSpec, placeholdersOf } from "./spec.ts";
import type { Uses } from "./uses.ts";

export interface PoolOptions {
  concurrency: number;
  given?: Record<string, GivenModel>;
  /** Gets what a reader of the results should know, such as an adapted request. */
  note?: (text: string) => void;
  onTransfer?: OnTransfer;
}

/** The models of a study, open, each behind its endpoint's limits and the retry policy. */
export interface ModelPool {
  specs: Record<string, ModelSpec>;
  /** Throws `RunStopped` if the endpoint cannot go on, and `ModelFault` if only this call cannot. */
  model(name: string): ChatModel;
  /** What really runs, for the models where that is more than the study says. */
  identities: Record<string, string>;
  /**
   * A small call to each remote model, so that a wrong setting is found before any work. A failure closes the pool.
   * Given the study, it tries each model's switch for reasoning in every position that the study uses.
   */
  preflight(signal?: AbortSignal, images?: Record<string, string>, study?: Uses): Promise<void>;
  /** Cancels the calls in flight, and frees local models. */
  close(): Promise<void>;
}

/** With this many calls lost in a row, going on would only fail the remaining dialogues. */
const lossesInARow = 24;

/** The most calls in flight to the endpoint of one model. */
export function concurrencyOf(spec: ModelSpec, study: number): number {
  // node-llama-cpp samples a batch's sequences on several threads, which race and swap tokens between conversations.
  return spec.provider === "local" ? 1 : (spec.concurrency ?? study);
}

export async function openModels(specs: Record<string, ModelSpec>, options: PoolOptions): Promise<ModelPool> {
  const { note = () => {} } = options;
  const entries = Object.entries(specs).filter(([, spec]) => spec.provider !== "control");
  for (const [name, spec] of entries) readCredentials(name, spec);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const opened = new Map<string, OpenModel & { limited: ChatModel; guarded: ChatModel }>();
  const limiters = new Map<string, (model: ChatModel) => ChatModel>();
  const close = async (): Promise<void> => {
    if (closing.signal.aborted) return;
    closing.abort();
    for (const model of opened.values()) await model.close?.();
  };

  const open = async (name: string, spec: ModelSpec): Promise<OpenModel> => {
    if (isEndpoint(spec.provider))
      return { chat: (await import("./openai.ts")).openEndpoint(name, spec, closing.signal, note) };
    if (spec.provider === "http") {
      if (!keepsHistory(spec) && !placeholdersOf(spec).has("messages"))
        note(
          `"${name}" is sent neither "{{session}}" nor "{{messages}}", so it sees each message without the conversation.`,
        );
      return { chat: (await import("./chatbot.ts")).openChatbot(name, spec, closing.signal) };
    }
    if (spec.provider !== "local")
      return { chat: await openInProcess(name, spec, options.given?.[name], closing.signal) };
    return (await import("./local/runtime.ts")).openLocal(name, spec, closing.signal, { ...options, note });
  };
  const limiterOf = (key: string): ((model: ChatModel) => ChatModel) => {
    const sharing = entries.map(([, spec]) => spec).filter((spec) => endpointKey(spec) === key);
    const least = (read: (spec: ModelSpec) => number | undefined): number =>
      Math.min(...sharing.map((spec) => read(spec) ?? Infinity));
    const limiter =
      limiters.get(key) ??
      endpointLimiter({
        concurrency: least((spec) => concurrencyOf(spec, options.concurrency)),
        requestsPerMinute: least((spec) => spec.requestsPerMinute),
        tokensPerMinute: least((spec) => spec.tokensPerMinute),
        longestFirst: sharing.some((spec) => spec.provider === "local"),
      });
    limiters.set(key, limiter);
    return limiter;
  };
  const guard = (name: string, spec: ModelSpec, limited: ChatModel): ChatModel => {
    const policy = { retries: spec.retries ?? defaultRetries, keepsHistory: keepsHistory(spec) };
    const model = withRetry(limited, policy);
    let losses = 0;
    return async (request) => {
      if (closing.signal.aborted) throw new RunStopped(`model "${name}" has been closed.`);
      try {
        const response = await model(request);
        losses = 0;
        return response;
      } catch (error) {
        if (!(error instanceof ModelFault) || error.kind === "rejected") throw error;
        // A call in the middle of a session is not retried, so it counts as a fraction of a loss.
        const endsSession = policy.keepsHistory && continuesSession(request);
        losses += endsSession ? 1 / (policy.retries + 1) : 1;
        if (error.kind === "fatal" || losses >= lossesInARow) throw new RunStopped(`model "${name}": ${error.message}`);
        if (endsSession && policy.retries > 0 && !request.signal?.aborted)
          note(
            `"${name}" keeps the history, so dialogues in which a call to it failed were started again in a new session.`,
          );
        throw error;
      }
    };
  };

  try {
    for (const [name, spec] of entries) {
      const model = await open(name, spec);
      const limited = limiterOf(endpointKey(spec))(model.chat);
      opened.set(name, { ...model, limited, guarded: guard(name, spec, limited) });
    }
  } catch (error) {
    await close();
    throw error;
  }

  const get = (name: string) => {
    const model = opened.get(name);
    if (!model) throw new InputError(`"${name}" is no chat model of this study. Add it under "models".`);
    return model;
  };
  return {
    specs,
    model: (name) => get(name).guarded,
    identities: Object.fromEntries([...opened].flatMap(([name, { identity }]) => (identity ? [[name, identity]] : []))),
    async preflight(signal, images = {}, study = {}) {
      // Code in this process has no address or key to get wrong, and may keep state that a trial would disturb.
      const trials = entries
        .filter(([name, spec]) => isRemote(spec) || images[name])
        .map(([name, spec]) => tryModel(name, spec, get(name).limited, { study, image: images[name], signal }));
      await Promise.all(trials).catch(async (error) => {
        await close();
        throw error;
      });
    },
    close,
  };
}
