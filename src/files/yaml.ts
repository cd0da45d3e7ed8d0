import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseAllDocuments,
  visit,
} from "yaml";
import { InputError, messageOf } from "../errors.ts";
import { limits } from "../limits.ts";
import type { Path, Source } from "./source.ts";

/** The node at a path, or else the nearest one above it, and where its key stands. */
function find(document: Document, path: Path): { node: unknown; offset: number } {
  let node: unknown = document.contents;
  let offset = (node as Node | null)?.range?.[0] ?? 0;
  for (const key of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const item = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(item)) return { node: undefined, offset };
    offset = item.range?.[0] ?? offset;
    node = pair ? pair.value : item;
  }
  return { node: isAlias(node) ? node.resolve(document) : node, offset };
}

const remedies: Record<string, string> = {
  DUPLICATE_KEY: "Keep one of the two.",
  TAB_AS_INDENT: "Indent with spaces.",
  RESOURCE_EXHAUSTION: `Nest at most ${limits.yamlDepth} levels deep.`,
};

/** The documents of a YAML or JSON text. Messages never quote the text, which could hold a key. */
export function parseYaml(text: string, name: string): Source[] {
  const tooDeep = (line: number): InputError =>
    new InputError(`${name}:${line}: nested deeper than the limit of ${limits.yamlDepth} levels. Flatten it.`);
  const run = new RegExp(String.raw`(?:[[{]\s*|- ){${limits.yamlDepth * 4}}`).exec(text);
  if (run) throw tooDeep(text.slice(0, run.index).split("\n").length);
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  return parseAllDocuments(text, { lineCounter: lines, merge: true, prettyErrors: false }).flatMap(
    (document): Source[] => {
      const [error] = document.errors;
      if (error) {
        const remedy =
          remedies[error.code] ?? "Check the indentation and brackets, and put text that holds a colon or # in quotes.";
        throw new InputError(`${name}:${lineAt(error.pos[0])}: ${error.message.split(/: "|\n/)[0]}. ${remedy}`);
      }
      visit(document, (key, node, ancestors) => {
        if (ancestors.length > 2 * limits.yamlDepth) throw tooDeep(lineAt((node as Node).range?.[0] ?? 0));
        if (key === "key" && isScalar(node) && typeof node.value !== "symbol" && node.source !== undefined)
          node.value = node.source;
        if (isAlias(node) && ancestors.includes(node.resolve(document) as Node)) {
          throw new InputError(
            `${name}:${lineAt(node.range?.[0] ?? 0)}: this alias stands inside what it names. Write the value out.`,
          );
        }
      });
      let value: unknown;
      try {
        value = document.toJS({ maxAliasCount: limits.yamlAliases });
      } catch (cause) {
        throw new InputError(
          `${name}: ${messageOf(cause)}. Aliases must be defined first, and may expand ${limits.yamlAliases} times at most.`,
        );
      }
      const typed = (path: Path): string | undefined => {
        const { node } = find(document, path);
        return isScalar(node) ? node.source : undefined;
      };
      return value == null
        ? []
        : [{ value, typed, place: (path = []) => `${name}:${lineAt(find(document, path).offset)}` }];
    },
  );
}
