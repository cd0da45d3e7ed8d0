import { extname } from "node:path";
import { InputError } from "../errors.ts";
import { limits } from "../limits.ts";
import { parseCsv } from "./csv.ts";
import { parseJsonLines } from "./json-lines.ts";
import { itemsOf, type Source } from "./source.ts";
import { readText, shown } from "./text.ts";
import { parseYaml } from "./yaml.ts";

export function readYaml(path: string): Source[] {
  return parseYaml(readText(path, limits.yamlBytes), shown(path));
}

export function readJsonLines(path: string): Source[] {
  return parseJsonLines(readText(path, limits.dataBytes), shown(path));
}

export interface Columns {
  required: readonly string[];
  optional: readonly string[];
  /** Makes a record of a row's cells. */
  shape?: (cells: Record<string, string>) => unknown;
}

/** The records of a YAML, JSON, JSON lines or CSV file, by its extension. There is at least one. */
export function readRecords(path: string, { required, optional, shape = (cells) => cells }: Columns): Source[] {
  const kind = extname(path).toLowerCase();
  let records: Source[];
  if (kind === ".csv" || kind === ".tsv") {
    const { rows } = parseCsv(readText(path, limits.dataBytes), shown(path), required, optional);
    records = rows.map(({ place, cells }) => ({ value: shape(cells), place: () => place }));
  } else records = kind === ".jsonl" || kind === ".ndjson" ? readJsonLines(path) : readYaml(path).flatMap(itemsOf);
  if (records.length === 0) throw new InputError(`${shown(path)}: the file has no entries. Add one.`);
  return records;
}
