import { type ChatResponse, ModelFault } from "./chat.ts";
import type { ModelSpec } from "./spec.ts";
import { fieldsOf, parseJson } from "./wire.ts";

export interface Refusal {
  status: number;
  /** The server's own words, with the keys removed. */
  detail: string;
  retryAfter?: string | null;
}

/** The longest `Retry-After` that we honour. A longer one stops the run, which can be resumed. */
const longestWaitMs = 600_000;

/** The milliseconds that a `Retry-After` header asks for. */
export function waitOf(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const wait = /^\s*[\d.]+\s*$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** Some refusals are the model's own result: it was filtered, or spent its tokens on reasoning. */
export function refusalAsResult({ status, detail }: Refusal): ChatResponse | null {
  // A page of HTML is a firewall's, and says nothing of the model.
  if ((status !== 400 && status !== 403) || /^\s*</.test(detail)) return null;
  const empty = { text: "", reasoning: null, inputTokens: null, outputTokens: null };
  // Groq rejects its own model's answer if that does not fit the schema. We read it ourselves, or ask again.
  if (detail.includes("json_validate_failed")) {
    const body = fieldsOf(parseJson(detail));
    const written = fieldsOf(body.error ?? body).failed_generation;
    const finish = /max completion tokens reached/i.test(detail) ? "length" : "stop";
    return { ...empty, text: typeof written === "string" ? written : "", finish };
  }
  const filtered =
    /content[_ ]?(filter|policy|management)|ResponsibleAI|flagged|request blocked|guardrail|for safety reasons/i.test(
      detail,
    ) && !/\b(account|organi[sz]ation|key) (has been|was|is) (flagged|blocked)/i.test(detail);
  if (!filtered && !/model output limit was reached/i.test(detail)) return null;
  return { ...empty, finish: filtered ? "filter" : "length" };
}

/** The refusal that an `error` field stands for, in an answer whose status is 200. */
export function refusalInBody(error: unknown, redact: (text: string) => string): Refusal {
  const { code, status = code } = fieldsOf(error);
  const detail = redact(JSON.stringify(error));
  const stated = [code, status]
    .map((one) => (typeof one === "object" ? 0 : Number(one)))
    .find((one) => one >= 400 && one < 600);
  const guessed = refusalAsResult({ status: 400, detail }) ? 400 : /rate.?limit/i.test(detail) ? 429 : 502;
  return { status: stated ?? guessed, detail };
}

/** Removes whatever could be a part of a key: a long run of letters and digits, or one that is partly masked. */
const withoutKeys = (text: string): string =>
  text.replace(/[\w*.…-]{8,}/g, (word) =>
    /\*\*|\w(\.\.\.|…)|^(sk|gsk|hf)[-_]|\d[a-z]|[a-z]\d.*\d/i.test(word) ? "[key]" : word,
  );

/** What a refusal means for the run, with the setting to look at. */
export function classifyRefusal(
  name: string,
  { status, detail, retryAfter }: Refusal,
  spec: Partial<ModelSpec> = {},
): ModelFault {
  const address = spec.provider === "http" ? "url" : "baseUrl";
  const key = spec.headersEnv && !spec.apiKeyEnv ? "headersEnv" : "apiKeyEnv";
  const said = `HTTP ${status}: ${detail.slice(0, 300)}`;
  const setting = `models.${name}`;
  const fatal = (problem: string): ModelFault => new ModelFault("fatal", problem);
  const forLater = (problem: string): ModelFault => Object.assign(fatal(problem), { resumable: true });
  const forNow = (status === 402 && retryAfter) || (/PerMinute/.test(detail) && !/PerDay/.test(detail));
  if (
    !forNow &&
    (status === 402 || /insufficient_quota|exceeded your current quota|credit balance|key limit exceeded/i.test(detail))
  ) {
    return forLater(`the quota is spent (${said}). Add credit.`);
  }
  // The body often quotes the key, whole or in part.
  if (status === 401) return fatal(`the key was refused (HTTP 401). Check ${setting}.${key} and its variable.`);
  if (status === 403)
    return fatal(
      `access was refused (HTTP 403: ${withoutKeys(detail.slice(0, 300))}). Check ${setting}.${key}, and what its key may use.`,
    );
  if (forNow || status === 429 || status === 503 || status === 529) {
    const wait = waitOf(retryAfter);
    if ((wait ?? 0) <= longestWaitMs) return new ModelFault("overload", said, wait, status);
    return forLater(
      `the server asks for a wait of ${Math.round((wait ?? 0) / 60_000)} minutes (Retry-After; ${said}).`,
    );
  }
  const blind =
    /image|vision|multimodal/i.test(detail) &&
    /support|not a multimodal|mmproj|invalid content type|missing data/i.test(detail);
  if (blind && !/unsupported image/i.test(detail))
    return fatal(`the model takes no images (${said}). Use a vision model, or items without "image".`);
  if (status === 404 || status === 405 || (status >= 300 && status < 400)) {
    if (address === "url") return fatal(`no such address (${said}). Check ${setting}.url.`);
    return fatal(
      `no such model or address (${said}). Check ${setting}.model and ${setting}.baseUrl, which mostly ends in /v1.`,
    );
  }
  if (status === 408 || status === 409 || status >= 500) return new ModelFault("passing", said);
  if (address === "url")
    return new ModelFault("rejected", `the request was rejected (${said}). Check ${setting}.body.`);
  const remedy = /budget/i.test(detail)
    ? "Raise maxTokens above the model's budget for reasoning."
    : /reasoning|thinking/i.test(detail)
      ? `Remove ${setting}.nativeReasoning, or set a value that the model takes in ${setting}.body.`
      : `Check ${setting}.model and ${setting}.body, and the server's context size.`;
  return new ModelFault("rejected", `the request was rejected (${said}). ${remedy}`);
}

/** What an error without an HTTP status means. `setting` names the address, such as `models.mine.baseUrl`. */
export function classifyConnection(setting: string, error: unknown): ModelFault {
  let root = error as { cause?: unknown; code?: string; message?: string };
  while (root.cause) root = root.cause as typeof root;
  const said = root.message || root.code || "no reason given";
  if (/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|CERT|SSL/.test(root.code ?? "")) {
    return new ModelFault("unreachable", `cannot connect (${said}). Start the server, or check ${setting}.`);
  }
  return new ModelFault("passing", `the connection failed (${said})`);
}
