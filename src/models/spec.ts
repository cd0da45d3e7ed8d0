import { z } from "zod";

/** Servers that speak OpenAI's chat completions, with their usual address and key variable. */
export const endpoints = {
  openai: { baseUrl: "https://api.openai.com/v1", apiKeyEnv: "OPENAI_API_KEY" },
  azure: { baseUrl: undefined, apiKeyEnv: "AZURE_OPENAI_API_KEY" },
  openrouter: { baseUrl: "https://openrouter.ai/api/v1", apiKeyEnv: "OPENROUTER_API_KEY" },
  vllm: { baseUrl: "http://127.0.0.1:8000/v1", apiKeyEnv: undefined },
  ollama: { baseUrl: "http://127.0.0.1:11434/v1", apiKeyEnv: undefined },
  llamacpp: { baseUrl: "http://127.0.0.1:8080/v1", apiKeyEnv: undefined },
} as const;

export type EndpointProvider = keyof typeof endpoints;
const providers = [
  ...(Object.keys(endpoints) as EndpointProvider[]),
  "local",
  "langchain",
  "module",
  "control",
  "given",
] as const;

const text = z.string().min(1);
// A key pasted here by mistake must not be echoed, so the message does not quote the value.
const variable = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, "give the name of an environment variable here, not the key itself");

export const modelSpec = z.strictObject({
  provider: z.enum(providers),
  model: text.describe("The model's name at its provider, a hub name, a path or a control's name"),
  baseUrl: text.optional(),
  apiKeyEnv: variable.optional().describe("The environment variable that holds the key"),
  apiVersion: text.optional().describe("Azure's api-version"),
  headers: z.record(z.string(), z.string()).optional(),
  headersEnv: z.record(z.string(), variable).optional().describe("Headers whose values are in environment variables"),
  body: z.record(z.string(), z.json()).optional().describe("Extra fields of the request body; null removes one"),
  nativeReasoning: z.boolean().optional().describe("Use the provider's switch for reasoning, not think tags"),
  structuredOutput: z.enum(["schema", "json", "prompt"]).optional(),
  maxTokens: z.int().min(1).optional().describe("The token limit for this model as user, appraiser, observer or judge"),
  timeout: z.number().positive().max(86_400).optional().describe("Seconds to wait for an answer"),
  retries: z.int().min(0).max(100).optional(),
  concurrency: z.int().min(1).max(4096).optional(),
  requestsPerMinute: z.number().positive().optional(),
  tokensPerMinute: z.number().positive().optional(),
  price: z
    .strictObject({ input: z.number().min(0), output: z.number().min(0) })
    .optional()
    .describe("Per million tokens"),
  fallback: text.optional().describe("A local model that stands in if this one cannot be fetched"),
  contextSize: z.int().min(256).optional(),
});

export type ModelSpec = z.infer<typeof modelSpec>;

export function isEndpoint(provider: ModelSpec["provider"]): provider is EndpointProvider {
  return Object.hasOwn(endpoints, provider);
}

export function baseUrlOf(spec: ModelSpec): string | undefined {
  return (spec.baseUrl ?? (isEndpoint(spec.provider) ? endpoints[spec.provider].baseUrl : undefined))?.replace(
    /\/+$/,
    "",
  );
}

/** A provider's usual key goes only to that provider, never to some other address. */
export function keyVariableOf(spec: ModelSpec): string | undefined {
  if (spec.apiKeyEnv || !isEndpoint(spec.provider)) return spec.apiKeyEnv;
  const usual = endpoints[spec.provider];
  return usual.baseUrl === undefined || usual.baseUrl === baseUrlOf(spec) ? usual.apiKeyEnv : undefined;
}

/** Models with the same key share their limits. */
export function endpointKey(spec: ModelSpec): string {
  return baseUrlOf(spec) ?? `${spec.provider}:${spec.model}`;
}

const secretName = /authorization|api[-_]?key|secret|password|cookie|(^|[-_])(key|token)$/i;

/** What a schema cannot say: settings that do not fit the provider, or that would store a key. */
export function specProblems(spec: ModelSpec): { key: string; problem: string }[] {
  const problems: { key: string; problem: string }[] = [];
  const only = (keys: (keyof ModelSpec)[], allowed: boolean): void => {
    for (const key of keys.filter((name) => !allowed && spec[name] !== undefined)) {
      problems.push({ key, problem: `"${key}" does nothing for the provider "${spec.provider}". Remove it.` });
    }
  };
  const remote = isEndpoint(spec.provider);
  only(["baseUrl", "headers", "headersEnv", "apiVersion", "structuredOutput"], remote);
  only(["body", "apiKeyEnv"], remote || spec.provider === "langchain");
  only(["fallback", "contextSize"], spec.provider === "local");
  if (remote) {
    const url = URL.canParse(baseUrlOf(spec) ?? "") ? new URL(baseUrlOf(spec) ?? "") : null;
    if (!url || !/^https?:$/.test(url.protocol)) {
      problems.push({ key: "baseUrl", problem: 'baseUrl must be an address such as "http://127.0.0.1:8000/v1".' });
    } else if (url.username || url.password || url.search) {
      problems.push({
        key: "baseUrl",
        problem:
          "baseUrl is stored with the run, so it can hold no password or query. Use apiKeyEnv, headersEnv or apiVersion.",
      });
    }
  }
  for (const key of ["headers", "body"] as const) {
    for (const name of Object.keys(spec[key] ?? {}).filter((field) => secretName.test(field))) {
      problems.push({
        key,
        problem: `${key} is stored with the run, so it cannot hold "${name}". Use apiKeyEnv or headersEnv.`,
      });
    }
  }
  if (spec.body?.stream) problems.push({ key: "body", problem: 'streamed answers are not read. Remove "stream".' });
  return problems;
}
