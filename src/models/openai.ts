import { type ChatModel, type ChatResponse, ModelFault } from "./chat.ts";
import { readCompletion } from "./completion.ts";
import { readCredentials } from "./credentials.ts";
import { classifyRefusal, type Refusal, refusalAsResult, refusalInBody } from "./faults.ts";
import { joinHeaders, poster, refusalIn } from "./http.ts";
import { type Adaptation, adaptationFor, adaptationNote, requestBody } from "./request-body.ts";
import { baseUrlOf, type ModelSpec } from "./spec.ts";

function completionsUrl(spec: ModelSpec): URL {
  let base = (baseUrlOf(spec) ?? "").replace(/\/chat\/completions$/, "");
  if (spec.provider === "azure" && !base.includes("/openai/")) {
    const api = spec.apiVersion ? `deployments/${encodeURIComponent(spec.model)}` : "v1";
    base = `${base.replace(/\/openai$/, "")}/openai/${api}`;
  }
  const url = new URL(`${base}/chat/completions`);
  if (spec.apiVersion) url.searchParams.set("api-version", spec.apiVersion);
  return url;
}

/** Any server that speaks OpenAI's chat completions. It adapts requests, and leaves retrying to its wrapper. */
export function openEndpoint(
  name: string,
  spec: ModelSpec,
  closing: AbortSignal,
  note: (text: string) => void,
): ChatModel {
  const { key, headers: secretHeaders, redact } = readCredentials(name, spec);
  const headers = joinHeaders({ accept: "application/json" }, spec.headers, secretHeaders);
  if (key) Object.assign(headers, spec.provider === "azure" ? { "api-key": key } : { authorization: `Bearer ${key}` });
  const url = completionsUrl(spec);
  const post = poster({ name, address: "baseUrl", timeout: spec.timeout, closing, redact });

  const exchange = async (body: Record<string, unknown>): Promise<ChatResponse | Refusal> => {
    const answer = await post(url, headers, body);
    if (answer.status !== 200) return refusalIn(answer, redact);
    const read = readCompletion(answer.text);
    if (!read)
      throw new ModelFault(
        "passing",
        `the answer is no chat completion. Check models.${name}.baseUrl, which mostly ends in /v1.`,
      );
    if ("error" in read) return refusalInBody(read.error, redact);
    return { ...read, text: redact(read.text), reasoning: read.reasoning && redact(read.reasoning) };
  };

  const adapted = new Set<Adaptation>();
  return async (request) => {
    const used = new Set(adapted);
    for (;;) {
      const outcome = await exchange(requestBody(spec, request, used));
      if (!("status" in outcome)) {
        // An adaptation applies to later calls only once it has helped.
        for (const adaptation of used) if (!adapted.has(adaptation)) note(adaptationNote(name, adaptation));
        for (const adaptation of used) adapted.add(adaptation);
        return outcome;
      }
      const result = refusalAsResult(outcome);
      if (result) return result;
      // llama.cpp reports what a chat template refuses as a fault of its own.
      if (/Jinja Exception|raise_exception|roles must alternate/i.test(outcome.detail)) outcome.status = 400;
      const adaptation =
        outcome.status === 400 || outcome.status === 422
          ? adaptationFor(outcome.detail, spec, request, used)
          : undefined;
      if (!adaptation) throw classifyRefusal(name, outcome, spec);
      used.add(adaptation);
    }
  };
}
