import { z } from "zod";
import { rejectProblems } from "../errors.ts";
import { suggest } from "../text/suggest.ts";

export type Path = readonly PropertyKey[];

/** A value from a user's file, with the way back to where each part of it stands. */
export interface Source {
  value: unknown;
  /** Such as `study.yaml:14`. */
  place(path?: Path): string;
  /** A number, truth value or null as it was typed. */
  typed?(path: Path): string | undefined;
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | undefined)?.[key], value);
}

/** One part of a source, as a source. */
export function within(source: Source, ...prefix: Path): Source {
  return {
    value: valueAt(source.value, prefix),
    place: (path = []) => source.place([...prefix, ...path]),
    typed: (path) => source.typed?.([...prefix, ...path]),
  };
}

/** The items of a source that holds one item or a list of them. */
export function itemsOf(source: Source): Source[] {
  return Array.isArray(source.value) ? source.value.map((_, at) => within(source, at)) : [source];
}

interface JsonSchema {
  properties?: Record<string, JsonSchema>;
  items?: JsonSchema;
  additionalProperties?: JsonSchema;
  anyOf?: JsonSchema[];
}

function keysAt(schema: z.ZodType, path: Path): string[] {
  const options = (node?: JsonSchema): JsonSchema[] => node?.anyOf?.flatMap(options) ?? (node ? [node] : []);
  let nodes = options(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }) as JsonSchema);
  for (const key of path)
    nodes = nodes.flatMap((node) => options(node.properties?.[String(key)] ?? node.items ?? node.additionalProperties));
  return nodes.flatMap((node) => Object.keys(node.properties ?? {}));
}

/** The issues of a union are those of the branch that the value has the shape of. */
function flatten(issues: readonly z.core.$ZodIssue[]): z.core.$ZodIssue[] {
  return issues.flatMap((issue) => {
    if (issue.code !== "invalid_union") return [issue];
    const branch =
      issue.errors.find((inner) => inner.some(({ path, code }) => path.length > 0 || code === "unrecognized_keys")) ??
      issue.errors[0];
    return branch ? flatten(branch).map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) : [issue];
  });
}

const kinds: Record<string, string> = {
  string: "text; put it in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a set of keys and values",
  record: "a set of keys and values",
};

function explain(issue: z.core.$ZodIssue, schema: z.ZodType, source: Source): string[] {
  const { path } = issue;
  const value = valueAt(source.value, path);
  const name = path.length > 0 ? `"${path.filter((key) => typeof key === "string").join(".")}"` : "this";
  const at = (problem: string, where: Path = path): string => `${source.place(where)}: ${problem}`;
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => {
      const remedy = /^api_?key$/i.test(key)
        ? "Keys stay out of files: name an environment variable in apiKeyEnv."
        : suggest(key, keysAt(schema, path));
      return at(`unknown key "${key}". ${remedy}`, [...path, key]);
    });
  }
  if (value === undefined) return [at(`${name} is missing. Add it.`)];
  if (value === null || value === "") return [at(`${name} is empty. Give it a value, or remove it.`)];
  if (issue.code === "invalid_value")
    return [at(`${name} cannot be ${JSON.stringify(value)}. ${suggest(String(value), issue.values.map(String))}`)];
  if (issue.code === "invalid_type") return [at(`${name} must be ${kinds[issue.expected] ?? issue.expected}.`)];
  if (typeof value === "number" && issue.code === "too_big")
    return [at(`${name} is ${value}. Use ${issue.maximum} or less.`)];
  if (typeof value === "number" && issue.code === "too_small")
    return [
      at(`${name} is ${value}. Use ${issue.inclusive ? `${issue.minimum} or more` : `more than ${issue.minimum}`}.`),
    ];
  if (issue.code === "too_small") return [at(`${name} is empty. Give it a value.`)];
  return [at(`${name}: ${issue.message}.`)];
}

/** What was meant, where the file's format guessed another type: `007` as text, `"7"` as a number. */
function retyped(issue: z.core.$ZodIssue, source: Source): unknown {
  if (issue.code === "too_big" && issue.path.at(-1) === "id") return source.typed?.(issue.path);
  if (issue.code !== "invalid_type") return undefined;
  const value = valueAt(source.value, issue.path);
  if (issue.expected === "string" && (typeof value === "number" || typeof value === "boolean"))
    return source.typed?.(issue.path) ?? String(value);
  if (typeof value !== "string") return undefined;
  if (issue.expected === "number" && /^\s*-?\d+(\.\d+)?\s*$/.test(value)) return Number(value);
  if (issue.expected === "boolean" && /^\s*(true|false|yes|no|on|off)\s*$/i.test(value))
    return /true|yes|on/i.test(value);
  return undefined;
}

/** The source's value as the schema describes it. Otherwise an `InputError` gives each problem's place and remedy. */
export function parseSource<Schema extends z.ZodType>(schema: Schema, source: Source): z.output<Schema> {
  const first = schema.safeParse(source.value);
  if (first.success) return first.data;
  for (const issue of flatten(first.error.issues)) {
    const [meant, key] = [retyped(issue, source), issue.path.at(-1)];
    if (meant !== undefined && key !== undefined)
      (valueAt(source.value, issue.path.slice(0, -1)) as Record<PropertyKey, unknown>)[key] = meant;
  }
  const second = schema.safeParse(source.value);
  rejectProblems(
    flatten(second.error?.issues ?? [])
      .slice(0, 100)
      .flatMap((issue) => explain(issue, schema, source)),
  );
  return second.data as z.output<Schema>;
}
