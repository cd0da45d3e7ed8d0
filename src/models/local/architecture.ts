import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../errors.ts";

export interface Config {
  model_type: string;
  vocab_size: number;
  hidden_size: number;
  intermediate_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  num_key_value_heads?: number;
  head_dim?: number;
  max_position_embeddings: number;
  rms_norm_eps: number;
  rope_theta?: number;
  rope_scaling?: object | null;
  rope_parameters?: { rope_theta?: number; rope_type?: string };
  bos_token_id?: number | null;
}

export function cannotConvert(folder: string, why: string): InputError {
  return new InputError(
    `${folder}: cannot convert this model, because ${why}. Name a GGUF build of it, or serve it and use an endpoint.`,
  );
}

export function readModelFile(folder: string, file: string): string {
  if (!existsSync(join(folder, file))) throw cannotConvert(folder, `it has no ${file}`);
  return readFileSync(join(folder, file), "utf8");
}

/** A model's configuration, if it is one that converts faithfully. */
export function readArchitecture(folder: string): Config {
  const config: Config = JSON.parse(readModelFile(folder, "config.json"));
  if (!["llama", "qwen2"].includes(config.model_type))
    throw cannotConvert(folder, `its architecture is ${config.model_type}, not llama or qwen2`);
  if (config.rope_scaling || (config.rope_parameters?.rope_type ?? "default") !== "default")
    throw cannotConvert(folder, "it scales its positions");
  return config;
}

const layerParts: Record<string, string> = {
  input_layernorm: "attn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  post_attention_layernorm: "ffn_norm",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
};
const otherParts: Record<string, string> = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  lm_head: "output",
};

/** llama.cpp's name for a tensor, if it has one. */
export function ggufName(name: string): string | undefined {
  const [, layer, part = "", kind] = /^(?:model\.layers\.(\d+)\.)?(.+)\.(weight|bias)$/.exec(name) ?? [];
  const known = layer === undefined ? otherParts[part] : layerParts[part] && `blk.${layer}.${layerParts[part]}`;
  return known && `${known}.${kind}`;
}

/** Transformers keeps the two halves of each llama head apart, and llama.cpp wants them interleaved. */
export function interleaveHeads(values: Float32Array, rows: number, heads: number): Float32Array {
  const [width, size] = [values.length / rows, rows / heads];
  const result = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    const within = row % size;
    const from = row - within + (within % 2) * (size / 2) + (within >> 1);
    result.set(values.subarray(from * width, (from + 1) * width), row * width);
  }
  return result;
}
