import { hash } from "node:crypto";

/** A short fingerprint of any JSON value. */
export function digest(value: unknown): string {
  return hash("sha256", JSON.stringify(value)).slice(0, 16);
}

/** A 31-bit seed, which every server accepts, that depends on each of the parts. */
export function deriveSeed(...parts: (string | number)[]): number {
  return Number.parseInt(digest(parts).slice(0, 8), 16) >>> 1;
}

/** The same JSON value with its keys sorted and its undefined values dropped, so that equal data has one digest. */
export function canonical<Value>(value: Value): Value {
  const sorted = (_key: string, inner: unknown): unknown =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner;
  return JSON.parse(JSON.stringify(value, sorted));
}
