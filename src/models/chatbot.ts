import { type ChatModel, ModelFault } from "./chat.ts";
import { readCredentials } from "./credentials.ts";
import { classifyRefusal, refusalAsResult, refusalInBody } from "./faults.ts";
import { type HttpAnswer, joinHeaders, poster, refusalIn } from "./http.ts";
import { continuesSession } from "./retry.ts";
import { keepsHistory, type ModelSpec } from "./spec.ts";
import { fill, fillText } from "./template.ts";
import { fieldsOf, parseJson, serverEvents } from "./wire.ts";

/** The values at a dotted path. A number picks an item of a list, from the end if it is negative, and `*` picks all. */
function valuesAt(document: unknown, path: string): unknown[] {
  const keys = path.replace(/^\$\.?/, "").match(/[^.[\]]+/g) ?? [];
  return keys.reduce(
    (found: unknown[], key) =>
      found.flatMap((value) => {
        if (key === "*") return Object.values(fieldsOf(value));
        if (Array.isArray(value) && /^-?\d+$/.test(key)) return [value.at(Number(key))];
        return Object.hasOwn(fieldsOf(value), key) ? [fieldsOf(value)[key]] : [];
      }),
    [document],
  );
}

const isFilled = (value: unknown): boolean =>
  Boolean(value && (typeof value !== "object" || Object.keys(value).length > 0));

/** The paths that lead to text, to suggest in a message. */
function textPaths(value: unknown, path: string[] = []): string[] {
  if (typeof value === "string") return [path.join(".")];
  if (path.length > 6) return [];
  return Object.entries(fieldsOf(value)).flatMap(([key, inner]) => textPaths(inner, [...path, key]));
}

/** An answer's JSON documents: one, or one for each event or line of a stream. Plain text is a string. */
function documentsIn({ text, headers }: HttpAnswer, isJson: boolean): unknown[] {
  const type = String(headers["content-type"]);
  const read = (data: string): unknown => {
    const value = parseJson(data);
    // In a stream of plain text, "42" and "null" are words of the reply.
    return value !== undefined && (isJson || (typeof value === "object" && value) || type.includes("json"))
      ? value
      : data;
  };
  const events = isJson || type.includes("event-stream") ? serverEvents(text) : null;
  if (events) {
    return events.flatMap(({ name, data }) => {
      if (name === "error") return [{ error: parseJson(data) || data || name }];
      const isText = isJson || !/^(done|end|close|ping|start|meta.*)$/.test(name);
      return data === "[DONE]" || !isText ? [] : [read(data)];
    });
  }
  const lines = text.trim().split("\n");
  const streamed = isJson && lines.length > 1 && lines.every((line) => !line.trim() || parseJson(line) !== undefined);
  return streamed ? lines.map(parseJson) : [read(text)];
}

/** A streamed reply. Its pieces may each add to it, each hold all of it so far, or end with the whole of it. */
function joinPieces(pieces: readonly string[]): string {
  const filled = pieces.filter(Boolean);
  const last = filled.at(-1) ?? "";
  const grows = filled.every((piece, at) => piece.startsWith(filled[at - 1] ?? ""));
  return grows || filled.slice(0, -1).join("").trim() === last.trim() ? last : filled.join("");
}

/**
 * A bot that was down may have lost its sessions, and would then take a later message for a first one. So once any
 * call finds it unreachable, every session that is under way ends, even one whose own calls all succeeded.
 */
function endingSessionsOnOutage(chat: ChatModel): ChatModel {
  const intact = new Set<unknown>();
  return async (request) => {
    if (continuesSession(request) && !intact.has(request.session))
      throw new ModelFault("passing", "it was down during this session, and may have forgotten it");
    try {
      const response = await chat(request);
      intact.add(response.session ?? request.session);
      return response;
    } catch (error) {
      if (error instanceof ModelFault && error.kind === "unreachable") intact.clear();
      throw error;
    }
  };
}

/** A chatbot with its own HTTP API, which the study describes with `url`, `body` and `reply`. */
export function openChatbot(name: string, spec: ModelSpec, closing: AbortSignal): ChatModel {
  const { key, headers: secretHeaders, redact } = readCredentials(name, spec);
  const post = poster({ name, address: "url", timeout: spec.timeout, closing, redact });
  const setting = `models.${name}`;

  const sessionIn = ({ headers }: HttpAnswer, documents: unknown[], path: string): string | number | undefined => {
    const header = /^header:\s*(.+)/.exec(path)?.[1]?.toLowerCase();
    const found = header ? [headers[header]].flat() : documents.flatMap((document) => valuesAt(document, path));
    return found.findLast(
      (id): id is string | number => typeof id === "number" || (typeof id === "string" && id !== ""),
    );
  };

  const chat: ChatModel = async (asked) => {
    const continues = continuesSession(asked);
    // A bot that makes its own session ids is sent none with the first message.
    const request = spec.session && !continues ? { ...asked, session: undefined } : asked;
    const own = Object.entries(spec.headers ?? {}).map(([header, value]) => [header, fillText(value, request)]);
    const answer = await post(
      new URL(fillText(spec.url ?? "", request, encodeURIComponent)),
      joinHeaders(
        { accept: "application/json, text/event-stream, */*" },
        Object.fromEntries(own.filter(([, value]) => value !== "")),
        key ? { authorization: `Bearer ${key}` } : undefined,
        secretHeaders,
      ),
      fill(spec.body, request),
    );

    const documents = answer.status < 300 ? documentsIn(answer, spec.reply !== undefined) : [];
    const textOf = (document: unknown, path: string): string[] => {
      const texts = valuesAt(document, path)
        .flat()
        .filter((value) => typeof value === "string");
      return texts.length > 0 ? [texts.join("\n\n")] : [];
    };
    const pieces = documents.flatMap((document) => textOf(document, spec.reply ?? ""));
    const error = documents.map((document) => fieldsOf(document).error).find(isFilled);
    if (answer.status >= 300 || error) {
      const refusal = error ? refusalInBody(error, redact) : refusalIn(answer, redact);
      const result = refusalAsResult(refusal);
      if (result) return result;
      if (continues && [404, 410].includes(refusal.status))
        throw new ModelFault("passing", `it no longer knows the session (HTTP ${refusal.status})`);
      const fault = classifyRefusal(name, refusal, spec);
      // A bot that answered 200 has taken the message, whatever status its error names.
      throw error ? new ModelFault(fault.kind, fault.message, fault.retryAfterMs) : fault;
    }
    if (/^\s*<(!doctype|html)/i.test(answer.text))
      throw new ModelFault("passing", `the answer is a web page. Check ${setting}.url.`);
    if (pieces.length === 0) {
      const paths = [...new Set(documents.flatMap((document) => textPaths(document)))].filter(Boolean).slice(0, 8);
      const problem = spec.reply ? `its answer has no text at "${spec.reply}"` : "its answer is not plain text";
      const remedy =
        paths.length > 0 ? `Set ${setting}.reply to one of: ${paths.join(", ")}.` : `Check ${setting}.reply.`;
      throw new ModelFault("rejected", redact(`${problem}. ${remedy}`));
    }
    const session = spec.session ? sessionIn(answer, documents, spec.session) : undefined;
    if (spec.session && session === undefined && !continues)
      throw new ModelFault("rejected", `its answer has no session id at "${spec.session}". Check ${setting}.session.`);
    const { reasoning: path } = spec;
    const reasoning = path ? joinPieces(documents.flatMap((document) => textOf(document, path))) : "";
    return {
      ...{ text: redact(joinPieces(pieces)), reasoning: redact(reasoning) || null, finish: "stop" },
      ...{ inputTokens: null, outputTokens: null, session },
    };
  };
  return keepsHistory(spec) ? endingSessionsOnOutage(chat) : chat;
}
