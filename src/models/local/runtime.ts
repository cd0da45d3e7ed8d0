import { availableParallelism } from "node:os";
import type { ChatHistoryItem, GbnfJsonSchema, Llama, LlamaChat, LlamaGrammar } from "node-llama-cpp";
import { InputError, messageOf } from "../../errors.ts";
import { type ChatModel, type Message, ModelFault, type OpenModel } from "../chat.ts";
import { HubError, type OnTransfer } from "../hub.ts";
import type { ModelSpec } from "../spec.ts";
import { locateWeights, type Weights } from "./locate.ts";

type Runtime = typeof import("node-llama-cpp");
let loaded: Promise<{ runtime: Runtime; llama: Llama }> | undefined;

async function loadRuntime(): Promise<{ runtime: Runtime; llama: Llama }> {
  const runtime = await import("node-llama-cpp").catch((error) => {
    if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new InputError(
      "Local models need a runtime that is not installed. Add it with:\n  npm install --save-exact node-llama-cpp@3.21.1",
    );
  });
  // Building would fetch llama.cpp's source from a host that no study names.
  const llama = await runtime.getLlama({
    build: "never",
    logLevel: runtime.LlamaLogLevel.error,
    progressLogs: false,
    maxThreads: availableParallelism(),
  });
  return { runtime, llama };
}

/** The grammar ignores the bounds of numbers, so a bounded integer becomes the list of its values. */
function forGrammar(schema: Record<string, unknown>): GbnfJsonSchema {
  return JSON.parse(JSON.stringify(schema), (_, value) => {
    if (value?.type === "integer")
      return { enum: Array.from({ length: value.maximum - value.minimum + 1 }, (_, at) => value.minimum + at) };

    return value?.enum ? { enum: value.enum } : value;
  });
}

function historyOf(messages: Message[]): ChatHistoryItem[] {
  const items = messages.map(
    ({ role, content }): ChatHistoryItem =>
      role === "assistant" ? { type: "model", response: [content] } : { type: role, text: content },
  );
  return [...items, { type: "model", response: [] }];
}

async function weightsOf(
  name: string,
  spec: ModelSpec,
  note: (text: string) => void,
  onTransfer?: OnTransfer,
): Promise<Weights> {
  try {
    return await locateWeights(spec.model, onTransfer);
  } catch (error) {
    if (!(error instanceof HubError && spec.fallback)) throw error;
    const weights = await locateWeights(spec.fallback, onTransfer);
    note(`${spec.model} could not be fetched, so ${spec.fallback} stands in as "${name}".`);
    return weights;
  }
}

/** How many conversations keep their context, so that roles which share a model do not evict each other. */
const sequences = 5;

/** A GGUF model in this process, through llama.cpp. */
export async function openLocal(
  name: string,
  spec: ModelSpec,
  closing: AbortSignal,
  options: { note: (text: string) => void; onTransfer?: OnTransfer },
): Promise<OpenModel> {
  loaded ??= loadRuntime();
  const { runtime, llama } = await loaded;
  const weights = await weightsOf(name, spec, options.note, options.onTransfer);
  const model = await llama.loadModel({ modelPath: weights.path }).catch((error) => {
    throw new InputError(
      `models.${name}: cannot load ${weights.path}: ${messageOf(error)}. Name a whole GGUF chat model.`,
    );
  });
  const contextSize = Math.min(spec.contextSize ?? 4096, model.trainContextSize);
  const context = await model.createContext({
    contextSize,
    sequences,
    batchSize: 512,
    threads: availableParallelism(),
    // On a CPU its rounding depends on where the cached prefix ends, which often changes a seeded answer.
    flashAttention: llama.gpu ? "auto" : false,
  });
  // The model's own template, where it has one: a built-in look-alike may add words of its own.
  const template = model.fileInfo.metadata.tokenizer.chat_template;
  const wrapper = (reasoning: boolean) =>
    template ? new runtime.JinjaTemplateChatWrapper({ template, reasoning, tokenizer: model.tokenizer }) : undefined;
  const [plain, thinking] = [wrapper(false), wrapper(true)];
  const idle = Array.from({ length: sequences }, () => {
    const contextSequence = context.getSequence();
    const chatWith = (chatWrapper: typeof plain): LlamaChat => new runtime.LlamaChat({ contextSequence, chatWrapper });
    return { owner: "", plain: chatWith(plain), thinking: chatWith(thinking) };
  });
  const grammars = new Map<string, Promise<LlamaGrammar>>();
  const grammarFor = (schema: Record<string, unknown>): Promise<LlamaGrammar> => {
    const key = JSON.stringify(schema);
    const grammar = grammars.get(key) ?? llama.createGrammarForJsonSchema(forGrammar(schema) as never);
    grammars.set(key, grammar);
    return grammar;
  };

  const chat: ChatModel = async ({ messages, schema, maxTokens, temperature, seed, think, conversation }) => {
    if (messages.some((message) => message.image))
      throw new ModelFault("fatal", "a local model takes no images. Serve a vision model and use an endpoint.");
    const owner = conversation + (messages[0]?.content ?? "");
    // The limiter keeps calls below the number of contexts. The first idle one is the longest unused.
    const [slot] = idle.splice(
      Math.max(
        0,
        idle.findIndex((candidate) => candidate.owner === owner),
      ),
      1,
    ) as [(typeof idle)[number]];
    try {
      const speaker = think ? slot.thinking : slot.plain;
      const history = historyOf(messages);
      const inputTokens = speaker.chatWrapper
        .generateContextState({ chatHistory: history })
        .contextText.tokenize(model.tokenizer).length;
      if (inputTokens + maxTokens >= contextSize) {
        throw new ModelFault(
          "rejected",
          `${inputTokens} tokens of history and ${maxTokens} of answer do not fit its context. Raise models.${name}.contextSize.`,
        );
      }
      const grammar = schema && (await grammarFor(schema.schema));
      let outputTokens = 0;
      const answer = await speaker.generateResponse(history, {
        ...{ maxTokens, temperature, seed, grammar, repeatPenalty: false, signal: closing },
        onResponseChunk: (chunk) => {
          outputTokens += chunk.tokens.length;
        },
      });
      const thoughts = answer.fullResponse.map((part) => (typeof part === "string" ? "" : part.text)).join("");
      const finish = answer.metadata.stopReason === "maxTokens" ? "length" : "stop";
      return { text: answer.response, reasoning: thoughts.trim() || null, finish, inputTokens, outputTokens };
    } finally {
      idle.push({ ...slot, owner });
    }
  };
  return { chat, identity: weights.identity, close: () => model.dispose() };
}
