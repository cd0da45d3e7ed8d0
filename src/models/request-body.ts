import type { ChatRequest, Message } from "./chat.ts";
import type { EndpointProvider, ModelSpec } from "./spec.ts";

/** Ways to rewrite a request for a server that rejects part of it, each with the words that give it away. */
const adaptations = {
  completionTokens: {
    sign: /max_tokens.*(unsupported|not supported|use .?max_completion_tokens)|(unsupported|unrecognized|unknown|not support).*max_tokens/is,
    note: "sends max_completion_tokens in place of max_tokens",
  },
  noTemperature: { sign: /temperature/i, note: "leaves out temperature, so the server's own applies" },
  noSeed: { sign: /\bseed\b/i, note: "leaves out seed, so calls are not repeatable" },
  plainJson: { sign: /response_format|json_schema|structured output/i, note: "asks for JSON without a schema" },
  noFormat: { sign: /response_format|json_object|json mode/i, note: "leaves out response_format" },
  noSystem: {
    sign: /system.{0,20}(role|message|prompt|instruction)|role.{0,60}system|roles must alternate|developer instruction/i,
    note: "puts the system prompt into the first user message",
  },
} as const;

export type Adaptation = keyof typeof adaptations;

export function adaptationNote(name: string, adaptation: Adaptation): string {
  return `The server of "${name}" rejected part of a request, so aeb ${adaptations[adaptation].note}.`;
}

// Chat templates differ in what they call it.
const templateSwitch = (think: boolean): object => ({
  chat_template_kwargs: { enable_thinking: think, thinking: think },
});
const effortSwitch = (think: boolean): object => ({ reasoning_effort: think ? "medium" : "none" });
const reasoningSwitches: Record<EndpointProvider, (think: boolean) => object> = {
  openai: effortSwitch,
  azure: effortSwitch,
  ollama: effortSwitch,
  openrouter: (think) => ({ reasoning: { enabled: think } }),
  vllm: templateSwitch,
  llamacpp: templateSwitch,
};

function foldSystem(messages: Message[]): Message[] {
  const [first, second, ...rest] = messages;
  if (first?.role !== "system" || !second) return messages;
  return [{ ...second, content: `${first.content}\n\n${second.content}` }, ...rest];
}

/** A message in OpenAI's form, which LangChain's chat models take too. */
export function wireMessage({ role, content, image }: Message): { role: string; content: string | object[] } {
  if (!image) return { role, content };
  return {
    role,
    content: [
      { type: "text", text: content },
      { type: "image_url", image_url: { url: image } },
    ],
  };
}

export function requestBody(
  spec: ModelSpec,
  request: ChatRequest,
  adapted: ReadonlySet<Adaptation>,
): Record<string, unknown> {
  const body: Record<string, unknown> = {
    model: spec.model,
    messages: (adapted.has("noSystem") ? foldSystem(request.messages) : request.messages).map(wireMessage),
    [adapted.has("completionTokens") ? "max_completion_tokens" : "max_tokens"]: request.maxTokens,
  };
  if (!adapted.has("noTemperature")) body.temperature = request.temperature;
  if (!adapted.has("noSeed")) body.seed = request.seed;
  if (request.schema && spec.structuredOutput !== "prompt" && !adapted.has("noFormat")) {
    const plain = spec.structuredOutput === "json" || adapted.has("plainJson");
    body.response_format = plain
      ? { type: "json_object" }
      : { type: "json_schema", json_schema: { ...request.schema, strict: true } };
  }
  if (spec.nativeReasoning)
    Object.assign(body, reasoningSwitches[spec.provider as EndpointProvider](request.think ?? false));
  for (const [field, value] of Object.entries(spec.body ?? {})) {
    if (value === null) delete body[field];
    else body[field] = value;
  }
  return body;
}

/** The next adaptation that a rejection points to, if it would change this request. */
export function adaptationFor(
  detail: string,
  spec: ModelSpec,
  request: ChatRequest,
  adapted: ReadonlySet<Adaptation>,
): Adaptation | undefined {
  const sent = JSON.stringify(requestBody(spec, request, adapted));
  return (Object.keys(adaptations) as Adaptation[]).find(
    (name) =>
      adaptations[name].sign.test(detail) &&
      JSON.stringify(requestBody(spec, request, new Set([...adapted, name]))) !== sent,
  );
}
