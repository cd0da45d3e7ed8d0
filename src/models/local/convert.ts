import { readdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { GGMLQuantizationType, serializeGgufMetadata } from "@huggingface/gguf";
import type { OnTransfer } from "../hub.ts";
import { openSafetensors } from "../safetensors.ts";
import { cannotConvert, ggufName, interleaveHeads, readArchitecture } from "./architecture.ts";
import { ggufMetadata } from "./metadata.ts";

const block = 32;
const blockBytes = 34;
const padding = (size: number): Buffer => Buffer.alloc((32 - (size % 32)) % 32);

/** The nearest half-precision bits of a positive number below 65,504. */
function toHalf(value: number): number {
  const exponent = Math.max(-14, Math.floor(Math.log2(value)));
  return ((exponent + 14) << 10) + Math.round(value * 2 ** (10 - exponent));
}

/** Q8_0: each block of 32 weights is a half-precision scale and 32 signed bytes. */
export function quantize(values: Float32Array): Uint8Array {
  const bytes = new Int8Array((values.length / block) * blockBytes);
  for (let from = 0, to = 0; from < values.length; from += block, to += blockBytes) {
    let largest = 0;
    for (let at = 0; at < block; at++) largest = Math.max(largest, Math.abs(values[from + at] as number));
    if (largest === 0) continue;
    const scale = toHalf(largest / 127);
    bytes[to] = scale & 255;
    bytes[to + 1] = scale >> 8;
    const factor = 127 / largest;
    for (let at = 0; at < block; at++) bytes[to + 2 + at] = Math.floor((values[from + at] as number) * factor + 0.5);
  }
  return new Uint8Array(bytes.buffer);
}

function tensorInfo(name: string, shape: number[], type: number, offset: number): Buffer {
  const info = Buffer.alloc(8 + name.length + 4 + 8 * shape.length + 4 + 8);
  let at = info.writeBigUInt64LE(BigInt(name.length));
  at = info.writeUInt32LE(shape.length, at + info.write(name, at));
  for (const size of shape.toReversed()) at = info.writeBigUInt64LE(BigInt(size), at);
  info.writeBigUInt64LE(BigInt(offset), info.writeUInt32LE(type, at));
  return info;
}

/** Writes a llama or qwen2 model in Transformers' layout as one GGUF file with 8-bit matrices. */
export async function convertToGguf(folder: string, target: string, onTransfer?: OnTransfer): Promise<void> {
  const config = readArchitecture(folder);
  let total = 0;
  const tensors = readdirSync(folder)
    .filter((file) => /^model.*\.safetensors$/.test(file))
    .flatMap((file) => [...openSafetensors(join(folder, file))])
    .filter(([source]) => !source.endsWith("inv_freq"))
    .map(([source, tensor]) => {
      const name = ggufName(source);
      if (!name) throw cannotConvert(folder, `it has the unknown tensor ${source}`);
      const count = tensor.shape.reduce((product, size) => product * size);
      const quantized = tensor.shape.length === 2 && (tensor.shape[1] as number) % block === 0;
      const size = quantized ? (count / block) * blockBytes : count * 4;
      const info = tensorInfo(
        name,
        tensor.shape,
        quantized ? GGMLQuantizationType.Q8_0 : GGMLQuantizationType.F32,
        total,
      );
      total += size + padding(size).length;
      return { ...tensor, name, quantized, info };
    });
  if (tensors.length === 0) throw cannotConvert(folder, "it has no model.safetensors");

  const metadata = serializeGgufMetadata(ggufMetadata(folder, config, tensors.length), { alignment: 1 });
  const header = Buffer.concat([metadata, ...tensors.map((tensor) => tensor.info)]);
  const heads: Record<string, number | undefined> = {
    attn_q: config.num_attention_heads,
    attn_k: config.num_key_value_heads ?? config.num_attention_heads,
  };
  const file = await open(target, "w");
  try {
    await file.writeFile(Buffer.concat([header, padding(header.length)]));
    let done = 0;
    for (const { name, shape, quantized, read } of tensors) {
      const interleaved = config.model_type === "llama" ? heads[name.split(".")[2] ?? ""] : undefined;
      const values = interleaved ? interleaveHeads(read(), shape[0] as number, interleaved) : read();
      const bytes = quantized ? quantize(values) : new Uint8Array(values.buffer);
      await file.writeFile(bytes);
      await file.writeFile(padding(bytes.length));
      done += bytes.length + padding(bytes.length).length;
      onTransfer?.({ label: "Converting to GGUF", done, total });
    }
  } finally {
    await file.close();
  }
}
