import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

interface Schema {
  type?: string;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
}

export interface Received {
  url: string;
  headers: IncomingHttpHeaders;
  raw: string;
  body: {
    model: string;
    seed?: number;
    messages: { role: string; content: string }[];
    response_format?: { type: string; json_schema?: { name: string; schema: Schema } };
    [field: string]: unknown;
  };
}

/** A reply's text, a whole HTTP answer, or nothing for the usual answer. */
export type Scripted =
  string | { status?: number; headers?: Record<string, string>; body: unknown } | { drop: true } | undefined;

export interface FakeOptions {
  answer?: (request: Received, count: number) => Scripted | Promise<Scripted>;
  latencyMs?: number;
  /** Calls beyond this many at once get 429. */
  capacity?: number;
  /** Whether to keep the requests. */
  keep?: boolean;
}

const hash = (text: string): Buffer => createHash("sha256").update(text).digest();

function instance(schema: Schema, salt: string): unknown {
  const pick = hash(salt).readUInt32BE();
  if (schema.enum) return schema.enum[pick % schema.enum.length];
  if (schema.type === "boolean") return pick % 2 === 0;
  if (schema.type === "array") return [0, 1, 2].map((at) => instance(schema.items ?? {}, salt + at));
  // Small changes, so that a dialogue under free scoring runs all its turns.
  if (schema.minimum === -10) return (pick % 9) - 4;
  if (schema.type === "integer")
    return (schema.minimum ?? 0) + (pick % ((schema.maximum ?? 9) - (schema.minimum ?? 0) + 1));
  return Object.fromEntries(
    Object.entries(schema.properties ?? {}).map(([key, inner]) => [key, instance(inner, salt + key)]),
  );
}

/** The same request always gets the same answer, and it fits the request's schema. */
export function usualAnswer({ body, raw }: Received): string {
  const id = hash(raw).toString("hex");
  if (body.response_format?.json_schema) return JSON.stringify(instance(body.response_format.json_schema.schema, id));
  const text = `${id.match(/.{4}/g)?.join(" and ")}, said at some length so that it is about as long as a real message.`;
  return JSON.stringify(body.messages[0]).includes("<think>")
    ? `<think>PRIVATE-${id.slice(0, 8)}</think>${text}`
    : text;
}

export function completion(message: object, finish = "stop", promptTokens = 10): { body: object } {
  const usage = { prompt_tokens: promptTokens, completion_tokens: 5 };
  return {
    body: {
      id: "always-the-same",
      choices: [{ index: 0, message: { role: "assistant", ...message }, finish_reason: finish }],
      usage,
    },
  };
}

function send(response: ServerResponse, scripted: Exclude<Scripted, string | undefined>): void {
  if ("drop" in scripted) return void response.destroy();
  const { status = 200, headers, body } = scripted;
  response
    .writeHead(status, { "content-type": "application/json", ...headers })
    .end(typeof body === "string" ? body : JSON.stringify(body));
}

/** A fake OpenAI-compatible server on loopback. */
export async function fakeServer({ answer, latencyMs = 0, capacity = Infinity, keep = true }: FakeOptions = {}) {
  const requests: Received[] = [];
  const counts = { calls: 0, answered: 0, refused: 0, inFlight: 0, mostInFlight: 0 };
  const server = createServer((incoming, response) => {
    const chunks: Buffer[] = [];
    incoming.on("error", () => {}).on("data", (chunk) => chunks.push(chunk));
    incoming.on("end", async () => {
      if (counts.inFlight >= capacity) {
        counts.refused++;
        return send(response, { status: 429, body: { error: { message: "Too many requests" } } });
      }
      const raw = Buffer.concat(chunks).toString();
      const request: Received = {
        url: incoming.url ?? "",
        headers: incoming.headers,
        raw,
        body: JSON.parse(raw || "{}"),
      };
      if (keep) requests.push(request);
      counts.mostInFlight = Math.max(counts.mostInFlight, ++counts.inFlight);
      const count = counts.calls++;
      const [scripted] = await Promise.all([answer?.(request, count), latencyMs > 0 && sleep(latencyMs)]);
      counts.inFlight--;
      if (typeof scripted === "object") return send(response, scripted);
      counts.answered++;
      send(response, completion({ content: scripted ?? usualAnswer(request) }, "stop", Math.ceil(raw.length / 4)));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const close = (): void => server.close().closeAllConnections();
  return {
    url,
    requests,
    counts,
    close,
    model: (model = "fake", extra = {}) => ({ provider: "openai" as const, model, baseUrl: url, ...extra }),
  };
}
