import { expect, test } from "vitest";
import { ggufName, interleaveHeads } from "../../src/models/local/architecture.ts";
import { quantize } from "../../src/models/local/convert.ts";
import { parseHubName } from "../../src/models/local/locate.ts";
import { fromHalf } from "../../src/models/safetensors.ts";

test.each([1e-3, 1, 300])("8-bit blocks keep weights of size %d to within a step", (size) => {
  const values = Float32Array.from({ length: 32 }, (_, at) => size * Math.sin(at));
  const bytes = Buffer.from(quantize(values));
  const errors = [...values].map((value, at) =>
    Math.abs(bytes.readInt8(2 + at) * fromHalf(bytes.readUInt16LE(0)) - value),
  );
  expect(Math.max(...errors)).toBeLessThan(size / 127);
});

test("heads are interleaved and tensors renamed as llama.cpp wants them", () => {
  expect([...interleaveHeads(Float32Array.of(0, 1, 2, 3, 4, 5, 6, 7), 8, 2)]).toEqual([0, 2, 1, 3, 4, 6, 5, 7]);
  expect(["model.layers.3.self_attn.q_proj.bias", "lm_head.weight", "odd.weight"].map(ggufName)).toEqual([
    "blk.3.attn_q.bias",
    "output.weight",
    undefined,
  ]);
});

test("hub names are told from paths", () => {
  expect(["hf:org/name/a.gguf", "models/a.gguf", "../a/b"].map(parseHubName)).toEqual([
    { repo: "org/name", file: "a.gguf" },
    null,
    null,
  ]);
});
