import { InputError } from "../errors.ts";
import { keyVariableOf, type ModelSpec } from "./spec.ts";

export interface Credentials {
  key: string | undefined;
  headers: Record<string, string>;
  /** Removes the secrets from text that a server sent. */
  redact(text: string): string;
}

/** The environment variables that a model needs. */
export function variablesOf(spec: ModelSpec): string[] {
  return [keyVariableOf(spec) ?? [], Object.values(spec.headersEnv ?? {})].flat();
}

/** A variable's name for a message. Anything that does not look like one may be a pasted key. */
export function showVariable(variable: string): string {
  return /^[A-Z][A-Z0-9_]*$/.test(variable) ? variable : "that it names";
}

export function readCredentials(name: string, spec: ModelSpec): Credentials {
  const read = (variable: string): string => {
    const value = process.env[variable]?.trim();
    if (value && /^[\x20-\x7e]+$/.test(value)) return value;
    const state = value ? "holds characters that no header can" : "is not set";
    throw new InputError(
      `models.${name}: the environment variable ${showVariable(variable)} ${state}. Export it, or put it in .env.`,
    );
  };
  const variable = keyVariableOf(spec);
  // Placeholders such as "EMPTY" or "ollama" are no secrets, and removing them would mangle replies.
  const secrets = variablesOf(spec)
    .map(read)
    .flatMap((value) => [value, value.replace(/^\w+ /, "")])
    .filter((value) => value.length >= 8);
  return {
    key: variable && read(variable),
    headers: Object.fromEntries(Object.entries(spec.headersEnv ?? {}).map(([header, from]) => [header, read(from)])),
    redact: (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, "[key]"), text),
  };
}
