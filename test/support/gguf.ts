import { readFileSync } from "node:fs";
import { writeWhole } from "../../src/core/files.ts";
import type { Hub } from "../../src/models/hub/hub.ts";
import { readSafetensors } from "../../src/nn/safetensors.ts";
import { bytesOf } from "../../src/nn/tensor.ts";

const TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const ALIGNMENT = 32;
const TENSOR_NAMES = Object.entries({
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  "model.layers": "blk",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  "self_attn.o_proj": "attn_output",
  "self_attn.": "attn_",
  "mlp.": "ffn_",
  _proj: "",
});

const u32 = (value: number) => bytesOf(Uint32Array.of(value));
const u64 = (value: number) => bytesOf(BigInt64Array.of(BigInt(value)));
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const whole = (value: number) => [u32(TYPE.uint32), u32(value)];
const real = (value: number) => [u32(TYPE.float32), bytesOf(Float32Array.of(value))];
const string = (value: string) => [u32(TYPE.string), text(value)];
const list = (type: number, items: Uint8Array[]) => [
  u32(TYPE.array),
  u32(type),
  u64(items.length),
  Buffer.concat(items),
];

/** Writes a SmolLM2 checkpoint as a float32 GGUF file, for llama.cpp. */
export async function writeGguf(hub: Hub, source: string, path: string) {
  const json = async (name: string) =>
    JSON.parse(readFileSync(await hub.file(source, name), "utf8"));
  const config = await json("config.json");
  const { model, added_tokens } = await json("tokenizer.json");
  const tokens = Object.keys(model.vocab).sort((a, b) => model.vocab[a] - model.vocab[b]);
  const special = new Set(added_tokens.map((token) => token.content));
  const settings = Object.entries({
    "general.architecture": string("llama"),
    "llama.block_count": whole(config.num_hidden_layers),
    "llama.context_length": whole(config.max_position_embeddings),
    "llama.embedding_length": whole(config.hidden_size),
    "llama.feed_forward_length": whole(config.intermediate_size),
    "llama.attention.head_count": whole(config.num_attention_heads),
    "llama.attention.head_count_kv": whole(config.num_key_value_heads),
    "llama.attention.layer_norm_rms_epsilon": real(config.rms_norm_eps),
    "llama.rope.freq_base": real(config.rope_theta),
    "tokenizer.chat_template": string((await json("tokenizer_config.json")).chat_template),
    "tokenizer.ggml.model": string("gpt2"),
    "tokenizer.ggml.pre": string("smollm"),
    "tokenizer.ggml.tokens": list(TYPE.string, tokens.map(text)),
    "tokenizer.ggml.token_type": list(
      TYPE.int32,
      tokens.map((token) => u32(special.has(token) ? 3 : 1)),
    ),
    "tokenizer.ggml.merges": list(
      TYPE.string,
      model.merges.map((pair) => text([pair].flat().join(" "))),
    ),
    "tokenizer.ggml.bos_token_id": whole(config.bos_token_id),
    "tokenizer.ggml.eos_token_id": whole(config.eos_token_id),
    "tokenizer.ggml.add_bos_token": [u32(TYPE.bool), Uint8Array.of(0)],
  });

  const tensors = [...readSafetensors(await hub.file(source, "model.safetensors")).tensors];
  let offset = 0;
  const index = tensors.flatMap(([name, { shape }]) => {
    const renamed = TENSOR_NAMES.reduce((result, [from, to]) => result.replace(from, to), name);
    const entry = [
      text(renamed),
      u32(shape.length),
      ...shape.toReversed().map(u64),
      u32(0),
      u64(offset),
    ];
    offset += shape.reduce((size, length) => size * length, 4);
    return entry;
  });
  const header = Buffer.concat([
    Buffer.from("GGUF"),
    u32(3),
    u64(tensors.length),
    u64(settings.length),
    ...settings.flatMap(([key, value]) => [text(key), ...value]),
    ...index,
  ]);
  function* parts() {
    yield Buffer.concat([header], Math.ceil(header.length / ALIGNMENT) * ALIGNMENT);
    for (const [name, weight] of tensors) {
      yield bytesOf(/[qk]_proj/.test(name) ? interleaved(weight.read(), config) : weight.read());
    }
  }
  await writeWhole(path, parts());
}

/** The checkpoint rotates the two halves of each head, and llama.cpp rotates neighbouring rows. */
function interleaved(weights: Float32Array, { hidden_size: width, num_attention_heads: heads }) {
  const headRows = width / heads;
  const result = new Float32Array(weights.length);
  for (let row = 0; row < weights.length / width; row++) {
    const within = row % headRows;
    const from = row - within + (within >> 1) + (within % 2) * (headRows / 2);
    result.set(weights.subarray(from * width, (from + 1) * width), row * width);
  }
  return result;
}
