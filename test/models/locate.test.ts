import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { locateWeights } from "../../src/models/local/locate.ts";
import { folder } from "../support/fixtures.ts";

async function hub(files) {
  const listing = files
    ? JSON.stringify({ sha: "abc", siblings: files.map((rfilename) => ({ rfilename })) })
    : "<html>";
  const fake = createServer(({ url }, response) => response.end(url.startsWith("/api/") ? listing : "weights"));
  await once(fake.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${fake.address().port}`).stubEnv("AEB_CACHE", folder()());
  onTestFinished(() => vi.unstubAllEnvs() && void fake.close().closeAllConnections());
}

test("a split model is fetched whole, in preference to a coarser one", async () => {
  const parts = ["m-q4_k_m-00001-of-00002.gguf", "m-q4_k_m-00002-of-00002.gguf"];
  await hub(["m-q2_k.gguf", ...parts]);
  const { path, identity } = await locateWeights("org/m");
  expect([identity, readdirSync(dirname(path))]).toEqual([`org/m@abc (${parts[0]})`, parts]);
});

test.each([
  [["m-q2_k.gguf", "m-q6_k.gguf"], "several GGUF models"],
  [null, "Check HF_ENDPOINT"],
])("a listing of %j is refused", async (files, message) => {
  await hub(files);
  await expect(locateWeights("org/m")).rejects.toThrow(message);
});

test("weights are known by their content, not their place or size", async () => {
  const at = folder({ "a/m.gguf": "first", "copy/m.gguf": "first", "b/m.gguf": "other" });
  const [a, copy, b] = await Promise.all(["a", "copy", "b"].map((name) => locateWeights(at(name))));
  expect([a.identity === copy.identity, a.identity === b.identity]).toEqual([true, false]);
});
