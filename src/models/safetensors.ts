import { closeSync, openSync, readSync } from "node:fs";
import { InputError } from "../errors.ts";

export interface StoredTensor {
  shape: number[];
  read(): Float32Array;
}

function bytesAt(path: string, position: number, length: number): ArrayBuffer {
  const bytes = new Uint8Array(length);
  const file = openSync(path, "r");
  try {
    for (let done = 0; done < length; ) {
      const count = readSync(file, bytes, done, Math.min(length - done, 2 ** 30), position + done);
      if (count === 0) throw new InputError(`${path} is cut short. Delete it and fetch it again.`);
      done += count;
    }
  } finally {
    closeSync(file);
  }
  return bytes.buffer;
}

export function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const size = exponent === 0 ? fraction * 2 ** -24 : (1 + fraction / 1024) * 2 ** (exponent - 15);
  return bits & 0x8000 ? -size : size;
}

function widen(dtype: string, bytes: ArrayBuffer, path: string): Float32Array {
  if (dtype === "F32") return new Float32Array(bytes);
  const halves = new Uint16Array(bytes);
  const values = new Float32Array(halves.length);
  const bits = new Uint32Array(values.buffer);
  if (dtype === "BF16") for (let at = 0; at < halves.length; at++) bits[at] = (halves[at] as number) << 16;
  else if (dtype === "F16") for (let at = 0; at < halves.length; at++) values[at] = fromHalf(halves[at] as number);
  else
    throw new InputError(`${path} holds ${dtype} weights. Use a model with BF16, F16 or F32 weights, or a GGUF file.`);
  return values;
}

/** The tensors of a safetensors file by name. Each is read when asked for. */
export function openSafetensors(path: string): Map<string, StoredTensor> {
  const size = Number(new DataView(bytesAt(path, 0, 8)).getBigUint64(0, true));
  if (size > 1e8) throw new InputError(`${path} is not a safetensors file. Delete it and fetch it again.`);
  const header: Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }> = JSON.parse(
    Buffer.from(bytesAt(path, 8, size)).toString(),
  );
  const tensors = new Map<string, StoredTensor>();
  for (const [name, { dtype, shape, data_offsets: span }] of Object.entries(header)) {
    if (name === "__metadata__") continue;
    tensors.set(name, { shape, read: () => widen(dtype, bytesAt(path, 8 + size + span[0], span[1] - span[0]), path) });
  }
  return tensors;
}
