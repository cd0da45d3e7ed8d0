import { type ChatResponse, ModelFault } from "./chat.ts";

export interface Refusal {
  status: number;
  /** The server's own words, with the keys removed. */
  detail: string;
  retryAfter?: string | null;
}

/** A server that asks for a longer wait than this has closed for the day. */
const longestWaitMs = 600_000;

function waitOf(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const wait = /^\s*[\d.]+\s*$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** Some refusals are the model's own result: it was filtered, or spent its tokens on reasoning. */
export function refusalAsResult({ status, detail }: Refusal): ChatResponse | null {
  // A page of HTML is a firewall's, and says nothing of the model.
  if ((status !== 400 && status !== 403) || /^\s*</.test(detail)) return null;
  const filtered =
    /content[_ ]?(filter|policy|management)|ResponsibleAI|flagged|request blocked|guardrail|for safety reasons/i.test(
      detail,
    );
  if (!filtered && !/model output limit was reached/i.test(detail)) return null;
  return { text: "", reasoning: null, finish: filtered ? "filter" : "length", inputTokens: null, outputTokens: null };
}

/** What a refusal means for the run, with the setting to look at. */
export function classifyRefusal(name: string, { status, detail, retryAfter }: Refusal): ModelFault {
  const said = `HTTP ${status}: ${detail.slice(0, 300)}`;
  const setting = `models.${name}`;
  const fatal = (problem: string): ModelFault => new ModelFault("fatal", problem);
  const forNow = (status === 402 && retryAfter) || (/PerMinute/.test(detail) && !/PerDay/.test(detail));
  if (
    !forNow &&
    (status === 402 || /insufficient_quota|exceeded your current quota|credit balance|key limit exceeded/i.test(detail))
  ) {
    return fatal(`the quota is spent (${said}). Add credit.`);
  }
  // The body often quotes the key, whole or in part.
  if (status === 401 || status === 403)
    return fatal(`the key was refused (HTTP ${status}). Check ${setting}.apiKeyEnv and its variable.`);
  if (forNow || status === 429 || status === 503 || status === 529) {
    const wait = waitOf(retryAfter);
    if ((wait ?? 0) <= longestWaitMs) return new ModelFault("overload", said, wait);
    return fatal(`the server asks for a wait of ${Math.round((wait ?? 0) / 60_000)} minutes (Retry-After; ${said}).`);
  }
  const blind =
    /image|vision|multimodal/i.test(detail) &&
    /support|not a multimodal|mmproj|invalid content type|missing data/i.test(detail);
  if (blind && !/unsupported image/i.test(detail))
    return fatal(`the model takes no images (${said}). Use a vision model, or items without "image".`);
  if (status === 404 || status === 405 || (status >= 300 && status < 400)) {
    return fatal(
      `no such model or address (${said}). Check ${setting}.model and ${setting}.baseUrl, which mostly ends in /v1.`,
    );
  }
  if (status === 408 || status === 409 || status >= 500) return new ModelFault("passing", said);
  const remedy = /reasoning|thinking/i.test(detail)
    ? `Remove ${setting}.nativeReasoning, or set a value that the model takes in ${setting}.body.`
    : `Check ${setting}.model and ${setting}.body, and the server's context size.`;
  return new ModelFault("rejected", `the request was rejected (${said}). ${remedy}`);
}

/** What an error without an HTTP status means. */
export function classifyConnection(name: string, error: unknown): ModelFault {
  let root = error as { cause?: unknown; code?: string; message?: string };
  while (root.cause) root = root.cause as typeof root;
  const said = root.message || root.code || "no reason given";
  if (/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|CERT|SSL/.test(root.code ?? "")) {
    return new ModelFault(
      "unreachable",
      `cannot connect (${said}). Start the server, or check models.${name}.baseUrl.`,
    );
  }
  return new ModelFault("passing", `the connection failed (${said})`);
}
