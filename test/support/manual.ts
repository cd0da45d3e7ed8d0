import { readFileSync } from "node:fs";

/** The text of pages of the manual, one after another. */
export const manual = (...pages) => pages.map((page) => readFileSync(`docs/${page}.md`, "utf8")).join("\n");

/**
 * The code blocks of a text. A block is a file if its first line is a comment with the file's name, or if the line before
 * it ends with that name. The lines of an `sh` block are commands, unless it follows an HTML comment that starts with "not run".
 */
export function blocksOf(text) {
  return Array.from(text.matchAll(/(.*)\n\n?```(\w+)\n([\s\S]*?)\n```/g), ([, before, language, code]) => ({
    language,
    code,
    commands: language === "sh" && !before.startsWith("<!-- not run") ? code.replaceAll("\\\n", "").split("\n") : [],
    file: (/^(?:#|\/\/) ([\w/.-]+\.\w+)$/m.exec(code.split("\n")[0]) ?? /`([\w/.-]+\.\w+)`:$/.exec(before))?.[1],
  }));
}
