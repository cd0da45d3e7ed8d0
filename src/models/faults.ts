import { ModelFault } from "./chat.ts";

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

export function isFiltered({ status, detail }: Refusal): boolean {
  return (
    (status === 400 || status === 403) && /content[_ ]?(filter|policy|management)|ResponsibleAI|flagged/i.test(detail)
  );
}

/** What a refusal means for the run, with the setting to look at. */
export function classifyRefusal(name: string, { status, detail, retryAfter }: Refusal): ModelFault {
  const said = `HTTP ${status}: ${detail.slice(0, 300)}`;
  const setting = `models.${name}`;
  // The body of a 401 often quotes the key, whole or in part.
  if (status === 401 || status === 403)
    return new ModelFault(
      "fatal",
      `the key was refused (HTTP ${status}). Check ${setting}.apiKeyEnv and its variable.`,
    );
  if (status === 402 || /insufficient_quota|exceeded your current quota|credit balance/i.test(detail)) {
    return new ModelFault("fatal", `the quota is spent (${said}). Add credit.`);
  }
  if (status === 429 || status === 503 || status === 529) {
    const wait = waitOf(retryAfter);
    if ((wait ?? 0) <= longestWaitMs) return new ModelFault("overload", said, wait);
    return new ModelFault(
      "fatal",
      `the server asks for a wait of ${Math.round((wait ?? 0) / 60_000)} minutes (Retry-After; ${said}).`,
    );
  }
  if (status === 404 || status === 405 || (status >= 300 && status < 400)) {
    return new ModelFault(
      "fatal",
      `no such model or address (${said}). Check ${setting}.model and ${setting}.baseUrl, which mostly ends in /v1.`,
    );
  }
  if (/image|vision|multimodal/i.test(detail) && /support|not a multimodal|mmproj|invalid content type/i.test(detail)) {
    return new ModelFault(
      "fatal",
      `the model takes no images (${said}). Use a vision model, or items without "image".`,
    );
  }
  if (status === 408 || status === 409 || status >= 500) return new ModelFault("passing", said);
  return new ModelFault(
    "rejected",
    `the request was rejected (${said}). Check ${setting}.model and ${setting}.body, and the server's context size.`,
  );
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
