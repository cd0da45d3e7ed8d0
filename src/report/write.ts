import { figuresOf } from "../../analysis/figures.ts";
import { methods, resultSentences } from "../../analysis/prose.ts";
import type { Results } from "../../analysis/results.ts";
import { type Table, tablesOf } from "../../analysis/tables.ts";
import { toPdf, toPng, toSvg } from "./figure-files.ts";
import { reportPage } from "./html.ts";
import { saveReport } from "./save.ts";
import { type AnalysisOptions, analyseSources } from "./sources.ts";
import { escapeLatex, escapeMarkdown, proseToLatex, toCsv, toLatex, toMarkdown } from "./table-formats.ts";

export interface ReportOptions extends AnalysisOptions {
  out: string;
}

/** A document that compiles as it is, to look at the pieces or copy from. */
function samplePaper(tables: readonly Table[], figures: readonly { name: string; caption: string }[]): string {
  const floats = figures.map(
    ({ name, caption }) =>
      `\\begin{figure}[tp]\\centering\\includegraphics[width=\\linewidth]{figures/${name}.pdf}\\caption{${escapeLatex(caption)}}\\label{fig:${name}}\\end{figure}`,
  );
  const lines = [
    "\\documentclass[twocolumn]{article}",
    "\\usepackage[margin=2cm]{geometry}",
    "\\usepackage{booktabs,graphicx}",
    "\\extrafloats{200}",
    "\\begin{document}\\sloppy",
    "\\input{text}",
  ];
  return `${[...lines, ...floats, ...tables.map(({ name }) => `\\input{tables/${name}}`), "\\end{document}"].join("\n")}\n`;
}

/** Writes the page, `results.json`, the tables, the figures and the text for a paper, all from the same numbers. */
export async function writeReport(sources: string | readonly string[], options: ReportOptions): Promise<Results> {
  const analysed = analyseSources(sources, options);
  const { results } = analysed;
  const tables = tablesOf(results);
  const figures = await Promise.all(
    figuresOf(results).map(async (figure) => ({ ...figure, svg: await toSvg(figure) })),
  );
  const sections = { Methods: [methods(results)], Results: resultSentences(results), Cautions: results.warnings };
  const prose = (heading: (title: string) => string, safe: (text: string) => string): string =>
    `${Object.entries(sections)
      .flatMap(([title, parts]) => (parts.length > 0 ? [heading(title), ...parts.map(safe)] : []))
      .join("\n\n")}\n`;

  const files = new Map<string, string | Buffer>([
    ["report.html", await reportPage(analysed, tables, figures)],
    ["results.json", `${JSON.stringify(results, null, 2)}\n`],
    ["text.md", prose((title) => `## ${title}`, escapeMarkdown)],
    ["text.tex", prose((title) => `\\section*{${title}}`, proseToLatex)],
    ["paper.tex", samplePaper(tables, figures)],
  ]);
  for (const table of tables)
    files
      .set(`tables/${table.name}.tex`, toLatex(table))
      .set(`tables/${table.name}.md`, toMarkdown(table))
      .set(`tables/${table.name}.csv`, toCsv(table));
  for (const { name, svg } of figures)
    files
      .set(`figures/${name}.svg`, svg)
      .set(`figures/${name}.png`, await toPng(svg))
      .set(`figures/${name}.pdf`, await toPdf(svg));
  saveReport(options.out, files);
  return results;
}
