import { parse } from "csv-parse/sync";
import { InputError, messageOf } from "../errors.ts";

export interface Row {
  place: string;
  /** The cells that are not empty, by column. */
  cells: Record<string, string>;
}

export interface Table {
  columns: string[];
  delimiter: string;
  rows: Row[];
}

const plain = (header: string): string => header.toLowerCase().replace(/[\s_-]+/g, "");
/** Spreadsheets, and our own export, guard text that looks like a formula or a number. */
const unguarded = (cell: string): string =>
  cell
    .normalize()
    .trim()
    .replace(/^="(.*)"$/, "$1")
    .replace(/^'(?=[-=+@])/, "");

/**
 * Reads a table as spreadsheets save it. The header is the first line that has all the required
 * columns, in any case and with any usual delimiter. Known columns get their proper spelling.
 */
export function parseCsv(
  text: string,
  name: string,
  required: readonly string[],
  optional: readonly string[] = [],
): Table {
  const lines = text.split("\n");
  const spelling = new Map([...required, ...optional].map((column) => [plain(column), column]));
  let nearest = { line: 1, missing: required };
  for (const [start, line] of lines.slice(0, 50).entries()) {
    for (const delimiter of [",", ";", "\t", "|"]) {
      const columns = line
        .split(delimiter)
        .map((cell) =>
          cell
            .trim()
            .replace(/^"(.*)"$/, "$1")
            .trim(),
        )
        .map((cell) => spelling.get(plain(cell)) ?? cell);
      const missing = required.filter((column) => !columns.includes(column));
      if (missing.length < nearest.missing.length) nearest = { line: start + 1, missing };
      if (missing.length === 0) return readRows(lines.slice(start).join("\n"), name, start, delimiter, spelling);
    }
  }
  throw new InputError(
    `${name}:${nearest.line}: the header has no column ${nearest.missing.map((column) => `"${column}"`).join(" or ")}. It needs: ${required.join(", ")}.`,
  );
}

function readRows(
  text: string,
  name: string,
  skipped: number,
  delimiter: string,
  spelling: Map<string, string>,
): Table {
  let records: { record: string[]; info: { lines: number } }[];
  try {
    records = parse(text, {
      delimiter,
      info: true,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== "\t",
    }) as never;
  } catch (error) {
    throw new InputError(
      `${name}:${skipped + ((error as { lines?: number }).lines ?? 1)}: ${messageOf(error).split(":")[0]}. Check the quotation marks.`,
    );
  }
  const names = (record: string[]): string[] => record.map((cell) => spelling.get(plain(cell)) ?? cell.trim());
  const columns = names(records[0]?.record ?? []);
  const twice = columns.find((column, at) => column !== "" && columns.indexOf(column) < at);
  if (twice) throw new InputError(`${name}:${skipped + 1}: two columns are named "${twice}". Remove or rename one.`);
  const rows = records.slice(1).flatMap(({ record, info }): Row[] => {
    const place = `${name}:${skipped + info.lines}`;
    const cells = record.map(unguarded);
    if (cells.every((cell) => cell === "") || names(record).join() === columns.join()) return [];
    if (cells.slice(columns.length).some((cell) => cell !== "")) {
      throw new InputError(
        `${place}: this row has more cells than the header. Quote cells that hold "${delimiter}", such as decimal commas.`,
      );
    }
    return [
      {
        place,
        cells: Object.fromEntries(columns.flatMap((column, at) => (column && cells[at] ? [[column, cells[at]]] : []))),
      },
    ];
  });
  return { columns, delimiter, rows };
}
