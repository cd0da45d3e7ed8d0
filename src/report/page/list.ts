import { fixed } from "../../../analysis/format.ts";
import type { PageData, PageRow } from "./data.ts";
import { element, linkTo, menu, state } from "./dom.ts";

const pageSize = 25;
const searchText = new WeakMap<PageRow, string>();

function matches(row: PageRow, query: string): boolean {
  const text =
    searchText.get(row) ??
    [row.title, row.failure, ...row.turns.flatMap(({ user, reply, rule, tags }) => [user, reply, rule, ...tags])]
      .join("\n")
      .toLowerCase();
  searchText.set(row, text);
  return text.includes(query);
}

function chosenRows({ rows, columns, worstFirst }: PageData): PageRow[] {
  const now = state();
  const [query, rule] = [now.get("q")?.toLowerCase(), now.get("rule")];
  const sort = now.get("sort") ?? worstFirst;
  const [key, direction] = sort.startsWith("-") ? [sort.slice(1), -1] : [sort, 1];
  const filters = columns.filter((column) => column.filter && now.has(column.key));
  return rows
    .filter((row) => filters.every((column) => row.cells[column.key] === now.get(column.key)))
    .filter((row) => (!rule || row.turns.some((turn) => turn.rule === rule)) && (!query || matches(row, query)))
    .sort(({ cells: a }, { cells: b }) => {
      const [first, second] = [a[key] ?? null, b[key] ?? null];
      // What has no score needs looking at before anything else.
      if (first === null || second === null) return Number(second === null) - Number(first === null);
      return direction * (first < second ? -1 : Number(first > second));
    });
}

export function filterControls({ rows, columns }: PageData): HTMLElement[] {
  const options = (values: unknown[]): [string, string][] => [
    ["", "all"],
    ...[...new Set(values)]
      .filter((value) => value != null)
      .map((value): [string, string] => [String(value), String(value)]),
  ];
  const menus = columns
    .filter(({ filter }) => filter)
    .map(({ key, label }) => menu(label, key, options(rows.map(({ cells }) => cells[key])), { page: "" }));
  const rules = options(rows.flatMap(({ turns }) => turns.map(({ rule }) => rule)));
  const search = element("input", { type: "search", id: "choose-q" }) as HTMLInputElement;
  search.addEventListener("input", () => location.replace(linkTo({ q: search.value, page: "" })));
  return [
    ...menus,
    ...(rules.length > 1 ? [menu("Rule", "rule", rules, { page: "" })] : []),
    element("label", {}, "Text ", search),
  ];
}

export function listView(data: PageData): HTMLElement[] {
  const rows = chosenRows(data);
  const sort = state().get("sort") ?? data.worstFirst;
  const pages = Math.max(1, Math.ceil(rows.length / pageSize));
  const page = Math.min(pages, Math.max(1, Number(state().get("page")) || 1));
  const head = data.columns.map(({ key, label, digits }) => {
    const order = sort === key ? "ascending" : sort === `-${key}` ? "descending" : "none";
    const link = element(
      "a",
      { id: `sort-${key}`, href: linkTo({ sort: sort === key ? `-${key}` : key, page: "" }) },
      label + { ascending: " ▲", descending: " ▼", none: "" }[order],
    );
    return element("th", { "aria-sort": order, class: digits === undefined ? "" : "number" }, link);
  });
  const line = (row: PageRow): HTMLElement =>
    element(
      "tr",
      {},
      ...data.columns.map(({ key, digits, shade }, at) => {
        const value = row.cells[key] ?? null;
        const text = typeof value === "number" ? fixed(value, digits ?? 0) : (value ?? "n/a");
        const cell = element(
          "td",
          { class: digits === undefined ? "" : "number" },
          at === 0 ? element("a", { id: `row-${row.id}`, href: linkTo({ open: row.id }) }, text) : text,
        );
        if (shade && typeof value === "number") cell.style.background = `rgba(0, 114, 178, ${(0.45 * value) / shade})`;
        return cell;
      }),
    );
  const turnTo = (label: string, to: number): HTMLElement | false =>
    to >= 1 && to <= pages && element("a", { id: `page-${label}`, href: linkTo({ page: String(to) }) }, label);
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...rows.slice((page - 1) * pageSize, page * pageSize).map(line)),
  );
  return [
    element("div", { class: "scroll" }, table),
    element(
      "p",
      { class: "controls" },
      element("span", { role: "status" }, `${rows.length} of ${data.rows.length}, page ${page} of ${pages}`),
      turnTo("Previous", page - 1),
      turnTo("Next", page + 1),
    ),
  ];
}
