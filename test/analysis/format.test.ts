import { expect, test } from "vitest";
import { fixed, percent } from "../../analysis/format.ts";

test("a share reads the same as a decimal and as a percentage", () => {
  expect([fixed(3 / 40), percent(3 / 40), fixed(-3 / 40), fixed(0.0749)]).toEqual(["0.08", "8%", "-0.08", "0.07"]);
  for (let count = 0; count <= 200; count++)
    expect(`${Number(fixed(count / 200).replace(".", ""))}%`).toBe(percent(count / 200));
});
