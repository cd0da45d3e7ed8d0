import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writing } from "../store/database.ts";
import { digest } from "../text/digest.ts";

/** Lists what the last report wrote, with the fingerprint of its paper. */
const listName = ".report-files";
const paper = "paper.tex";

/**
 * Puts a report's files into a folder. An earlier report's tables and figures go, since they would pass for this
 * one's. A paper that somebody wrote or edited stays, and so does every other file of theirs.
 */
export function saveReport(out: string, files: ReadonlyMap<string, string | Buffer>): void {
  const read = (name: string): string => (existsSync(join(out, name)) ? readFileSync(join(out, name), "utf8") : "");
  writing(out, () => {
    const [fingerprint, ...earlier] = read(listName).split("\n");
    const theirs = read(paper) !== "" && digest(read(paper)) !== fingerprint;
    for (const name of earlier)
      if (/^(tables|figures)\/[a-z-]+\.[a-z]+$/.test(name)) rmSync(join(out, name), { force: true });
    for (const [name, content] of files) {
      if (name === paper && theirs) continue;
      mkdirSync(dirname(join(out, name)), { recursive: true });
      writeFileSync(join(out, name), content);
    }
    writeFileSync(join(out, listName), [digest(files.get(paper)), ...files.keys()].join("\n"));
  });
}
