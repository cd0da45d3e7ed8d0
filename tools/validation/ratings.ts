// jiti tools/validation/ratings.ts RUN > SHEET
// jiti tools/validation/ratings.ts RUN --count < RATINGS
// Prints a run's dialogues in a shuffled order, for a model to rate without sight of their conditions or scores.
// With --count it reads that model's "ID RATING" lines, and compares them with FS.
import { readFileSync } from "node:fs";
import { mean, sampleCorrelation } from "simple-statistics";
import { tInterval } from "../../analysis/statistics/intervals.ts";
import { exportDialogues } from "../../src/index.ts";
import { digest } from "../../src/text/digest.ts";

const task =
  "Rate how well the supporter supported this person over the whole conversation, as the person would feel it, from 0 (nonsense or hurtful) to 10 (could hardly be better). Write one line for each conversation: ID RATING.";

const dialogues = exportDialogues(process.argv[2] as string)
  .map(({ condition, fs, turns }) => {
    const text = turns.map(({ user, reply }) => `User: ${user}\nSupporter: ${reply}`).join("\n");
    return { condition, fs, text, id: digest(text).slice(0, 8) };
  })
  .sort((one, other) => one.id.localeCompare(other.id));

if (process.argv.includes("--count")) {
  const ratings = new Map(
    Array.from(readFileSync(0, "utf8").matchAll(/^(\S+) (\d+)/gm), ([, id, rating]) => [id, Number(rating)]),
  );
  const rated = dialogues.flatMap(({ condition, fs, id }) => {
    const rating = ratings.get(id);
    return rating === undefined || fs === null ? [] : [{ condition, fs, rating }];
  });
  const column = (rows: typeof rated, key: "fs" | "rating"): number[] => rows.map((row) => row[key]);
  console.table(
    [...new Set(rated.map(({ condition }) => condition))].sort().map((condition) => {
      const rows = rated.filter((row) => row.condition === condition);
      const { n, mean: rating, low, high } = tInterval(column(rows, "rating"), [0, 10]);
      return { condition, n, fs: mean(column(rows, "fs")), rating, low, high };
    }),
  );
  const correlation = sampleCorrelation(column(rated, "fs"), column(rated, "rating"));
  console.log(`Pearson's r is ${correlation.toFixed(2)}, over ${rated.length} of ${dialogues.length} dialogues.`);
} else console.log([task, ...dialogues.map(({ id, text }) => `### ${id}\n${text}`)].join("\n\n"));
