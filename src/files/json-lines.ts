import { InputError } from "../errors.ts";
import { itemsOf, type Source } from "./source.ts";
import { parseYaml } from "./yaml.ts";

/** One source a line. Only `\n` ends a line: real files have U+2028 inside strings. A JSON array is read too. */
export function parseJsonLines(text: string, name: string): Source[] {
  if (/^\s*\[/.test(text)) return parseYaml(text, name).flatMap(itemsOf);
  return text.split("\n").flatMap((raw, at): Source[] => {
    const line = raw.trim();
    if (line === "") return [];
    const place = `${name}:${at + 1}`;
    try {
      // JSON.parse rounds a 20-digit number, so its digits are fetched again when text was meant.
      return [
        { value: JSON.parse(line), place: () => place, typed: (path) => parseYaml(line, name)[0]?.typed?.(path) },
      ];
    } catch {
      throw new InputError(`${place}: this line is not valid JSON. Put one whole object on each line.`);
    }
  });
}
