import { type GGUFTypedMetadata, GGUFValueType as Type } from "@huggingface/gguf";
import { type Config, cannotConvert, readModelFile } from "./architecture.ts";

interface TokenizerFile {
  model: { type: string; vocab: Record<string, number>; merges: (string | [string, string])[] };
  added_tokens: { id: number; content: string; special: boolean }[];
  pre_tokenizer: unknown;
}

const tokenType = { normal: 1, control: 3, userDefined: 4, unused: 5 };

/** llama.cpp knows the ways of splitting text only by name. */
function splitterName(folder: string, { model, pre_tokenizer }: TokenizerFile): string {
  const described = JSON.stringify(pre_tokenizer ?? null);
  if (model.type === "BPE" && described.includes("ByteLevel")) {
    if (described.includes('"Digits"')) return "smollm";
    if (described.includes(String.raw`|\\p{N}|`)) return "qwen2";
  }
  throw cannotConvert(folder, "its tokenizer is neither SmolLM's nor Qwen2's");
}

/** The GGUF key-value section for a model in Transformers' layout. */
export function ggufMetadata(folder: string, config: Config, tensorCount: number): GGUFTypedMetadata {
  const tokenizer: TokenizerFile = JSON.parse(readModelFile(folder, "tokenizer.json"));
  const splitter = splitterName(folder, tokenizer);
  const settings = JSON.parse(readModelFile(folder, "tokenizer_config.json"));
  const tokens = Array.from({ length: config.vocab_size }, (_, id) => `[PAD${id}]`);
  const types = tokens.map(() => tokenType.unused);
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) [tokens[id], types[id]] = [token, tokenType.normal];
  for (const { id, content, special } of tokenizer.added_tokens)
    [tokens[id], types[id]] = [content, special ? tokenType.control : tokenType.userDefined];
  const end = tokens.indexOf(settings.eos_token?.content ?? settings.eos_token);
  if (end < 0) throw cannotConvert(folder, "it names no end-of-turn token");

  const count = (value: number) => ({ type: Type.UINT32, value });
  const real = (value: number) => ({ type: Type.FLOAT32, value });
  const text = (value: string) => ({ type: Type.STRING, value });
  const list = (subType: Type, value: unknown[]) => ({ type: Type.ARRAY, subType, value });
  const kind = config.model_type;
  const headSize = config.head_dim ?? config.hidden_size / config.num_attention_heads;
  return {
    version: count(3),
    tensor_count: { type: Type.UINT64, value: BigInt(tensorCount) },
    kv_count: { type: Type.UINT64, value: 0n },
    "general.architecture": text(kind),
    "general.file_type": count(7),
    "general.quantization_version": count(2),
    [`${kind}.block_count`]: count(config.num_hidden_layers),
    [`${kind}.context_length`]: count(config.max_position_embeddings),
    [`${kind}.embedding_length`]: count(config.hidden_size),
    [`${kind}.feed_forward_length`]: count(config.intermediate_size),
    [`${kind}.attention.head_count`]: count(config.num_attention_heads),
    [`${kind}.attention.head_count_kv`]: count(config.num_key_value_heads ?? config.num_attention_heads),
    [`${kind}.attention.key_length`]: count(headSize),
    [`${kind}.attention.value_length`]: count(headSize),
    [`${kind}.attention.layer_norm_rms_epsilon`]: real(config.rms_norm_eps),
    [`${kind}.rope.dimension_count`]: count(headSize),
    [`${kind}.rope.freq_base`]: real(config.rope_theta ?? config.rope_parameters?.rope_theta ?? 10_000),
    "tokenizer.ggml.model": text("gpt2"),
    "tokenizer.ggml.pre": text(splitter),
    "tokenizer.ggml.tokens": list(Type.STRING, tokens),
    "tokenizer.ggml.token_type": list(Type.INT32, types),
    "tokenizer.ggml.merges": list(
      Type.STRING,
      tokenizer.model.merges.map((merge) => [merge].flat().join(" ")),
    ),
    "tokenizer.ggml.bos_token_id": count(config.bos_token_id ?? end),
    "tokenizer.ggml.eos_token_id": count(end),
    "tokenizer.ggml.add_bos_token": { type: Type.BOOL, value: settings.add_bos_token === true },
    "tokenizer.chat_template": text(
      typeof settings.chat_template === "string"
        ? settings.chat_template
        : readModelFile(folder, "chat_template.jinja"),
    ),
  } as unknown as GGUFTypedMetadata;
}
