import { ChatOpenAICompletions } from "@langchain/openai";
import { request as send } from "undici";
import { type ChatModel, type ChatResponse, ModelFault } from "./chat.ts";
import { readCredentials } from "./credentials.ts";
import { classifyConnection, classifyRefusal, type Refusal, refusalAsResult } from "./faults.ts";
import { dispatcher } from "./http.ts";
import { type Adaptation, adaptationFor, adaptationNote, requestBody } from "./request-body.ts";
import { baseUrlOf, type ModelSpec } from "./spec.ts";

interface Completion {
  error?: { code?: unknown };
  usage?: { prompt_tokens?: number; completion_tokens?: number };
  choices?: {
    finish_reason?: string;
    error?: { code?: unknown };
    message?: {
      content?: string | { type: string; text?: string }[] | null;
      refusal?: string | null;
      reasoning?: string | null;
      reasoning_content?: string | null;
      reasoning_details?: { text?: string; summary?: string }[] | null;
    };
  }[];
}

/** Gives the raw completion. LangChain's messages drop two of the three fields that reasoning comes in. */
class RawCompletions extends ChatOpenAICompletions {
  complete(body: Record<string, unknown>): Promise<unknown> {
    this._getClientOptions(undefined);
    return this.client.chat.completions.create(body as never);
  }
}

const jsonHeaders = new Headers({ "content-type": "application/json" });

/**
 * What the client reads of a response; a real one would put the text through a stream, at twice the cost of a call.
 * Refusals pass as answers too, since the client would replace their details with its own errors.
 */
const asJson = (text: string): Response =>
  ({
    ok: true,
    status: 200,
    headers: jsonHeaders,
    text: async () => text,
    json: async () => JSON.parse(text),
  }) as Response;

function readCompletion(completion: Completion, redact: (text: string) => string): ChatResponse | null {
  const { message, finish_reason: reason } = completion?.choices?.[0] ?? {};
  if (!message && reason !== "content_filter") return null;
  if (/^(abort|error|insufficient_system_resource)$/.test(reason ?? ""))
    throw new ModelFault("passing", `the server broke off its answer (finish reason "${reason}")`);
  const { content, refusal, reasoning, reasoning_content: other, reasoning_details: details } = message ?? {};
  const text = Array.isArray(content)
    ? content.map((part) => (part.type === "text" ? part.text : "")).join("")
    : content;
  const fields = [...new Set([reasoning, other])].filter((field) => typeof field === "string" && field.trim());
  const thought = fields.join("\n\n") || details?.map((part) => part.text ?? part.summary ?? "").join("");
  return {
    text: redact(String(text || refusal || "")),
    reasoning: thought ? redact(thought) : null,
    finish: reason?.endsWith("length") ? "length" : reason === "content_filter" ? "filter" : "stop",
    inputTokens: completion.usage?.prompt_tokens ?? null,
    outputTokens: completion.usage?.completion_tokens ?? null,
  };
}

/** Any server that speaks OpenAI's chat completions. It adapts requests, and leaves retrying to its wrapper. */
export function openEndpoint(
  name: string,
  spec: ModelSpec,
  closing: AbortSignal,
  note: (text: string) => void,
): ChatModel {
  const { key, headers: secretHeaders, redact } = readCredentials(name, spec);
  const seconds = spec.timeout ?? 600;
  const headers: Record<string, string> = {
    "content-type": "application/json",
    accept: "application/json",
    ...spec.headers,
    ...secretHeaders,
  };
  if (key) Object.assign(headers, spec.provider === "azure" ? { "api-key": key } : { authorization: `Bearer ${key}` });
  const byDeployment = spec.provider === "azure" && !/\/openai\//.test(baseUrlOf(spec) ?? "");
  const azurePath = spec.apiVersion ? `/openai/deployments/${encodeURIComponent(spec.model)}` : "/openai/v1";

  // The client's own headers are left out: they carry whatever OPENAI_* variables are set, to any address.
  const fetch = async (url: string | URL | Request, init?: RequestInit): Promise<Response> => {
    const cancel = new AbortController();
    const stop = (): void => cancel.abort();
    const timer = setTimeout(stop, seconds * 1000);
    closing.addEventListener("abort", stop);
    try {
      const answer = await send(String(url), {
        method: "POST",
        headers,
        body: init?.body as string,
        signal: cancel.signal,
        dispatcher: dispatcher(),
      });
      const text = await answer.body.text();
      const retryAfter = answer.headers["retry-after"]?.toString();
      const refusal = { status: answer.statusCode, detail: redact(text).replace(/\s+/g, " "), retryAfter };
      const usable = answer.statusCode === 200 && /^\s*\{/.test(text);
      return asJson(usable ? text : JSON.stringify({ refusal }));
    } catch (error) {
      if (!cancel.signal.aborted) throw error;
      return asJson(
        JSON.stringify({
          refusal: { status: 408, detail: `no answer within ${seconds} s; raise models.${name}.timeout` },
        }),
      );
    } finally {
      clearTimeout(timer);
      closing.removeEventListener("abort", stop);
    }
  };
  const client = new RawCompletions({
    model: spec.model,
    apiKey: "unused",
    maxRetries: 0,
    timeout: (seconds + 5) * 1000,
    configuration: {
      baseURL: baseUrlOf(spec) + (byDeployment ? azurePath : ""),
      defaultQuery: spec.apiVersion ? { "api-version": spec.apiVersion } : undefined,
      logLevel: "off",
      fetch,
    },
  });

  const exchange = async (body: Record<string, unknown>): Promise<ChatResponse | Refusal> => {
    const completion = (await client.complete(body).catch((error) => {
      const fault = classifyConnection(name, error);
      throw new ModelFault(fault.kind, redact(fault.message));
    })) as Completion & { refusal?: Refusal };
    if (completion.refusal && completion.refusal.status !== 200) return completion.refusal;
    const error = completion.error ?? completion.choices?.[0]?.error;
    if (error) {
      const code = Number(error.code);
      const detail = redact(JSON.stringify(error));
      if (code >= 400 && code < 600) return { status: code, detail };
      return {
        status: refusalAsResult({ status: 400, detail }) ? 400 : /rate.?limit/i.test(detail) ? 429 : 502,
        detail,
      };
    }
    const response = readCompletion(completion, redact);
    if (response) return response;
    throw new ModelFault(
      "passing",
      `the answer is no chat completion. Check models.${name}.baseUrl, which mostly ends in /v1.`,
    );
  };

  const adapted = new Set<Adaptation>();
  return async (request) => {
    for (;;) {
      const used = new Set(adapted);
      const outcome = await exchange(requestBody(spec, request, used));
      if (!("status" in outcome)) return outcome;
      const result = refusalAsResult(outcome);
      if (result) return result;
      // llama.cpp reports what a chat template refuses as a fault of its own.
      if (/Jinja Exception|raise_exception|roles must alternate/i.test(outcome.detail)) outcome.status = 400;
      const adaptation =
        outcome.status === 400 || outcome.status === 422
          ? adaptationFor(outcome.detail, spec, request, used)
          : undefined;
      if (!adaptation) throw classifyRefusal(name, outcome);
      adapted.add(adaptation);
      note(adaptationNote(name, adaptation));
    }
  };
}
