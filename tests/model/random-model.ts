/**
 * Builds a GGUF model of about 100 kB. It has one llama layer with seeded random weights, a vocabulary of
 * bytes, and a ChatML template.
 */

import { createRandom, nextBetween } from '../../src/engine/math/random.ts';

const WIDTH = 32;
const FEED_FORWARD_WIDTH = 64;
const HEADS = 2;
export const CONTEXT_TOKENS = 8192;
const MAX_WEIGHT = 0.2;
const ALIGNMENT = 32;

const TOKEN_TYPES = { unknown: 2, control: 3, byte: 6 };
const CONTROL_TOKENS = ['<s>', '<|im_start|>', '<|im_end|>'];
const TOKENS = [
  ['<unk>', TOKEN_TYPES.unknown],
  ...CONTROL_TOKENS.map((text) => [text, TOKEN_TYPES.control]),
  ...Array.from({ length: 256 }, (_, byte) => [
    `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
    TOKEN_TYPES.byte,
  ]),
];
const CHAT_TEMPLATE =
  "{% for message in messages %}{{ '<|im_start|>' + message['role'] + '\\n' + message['content'] + '<|im_end|>\\n' }}{% endfor %}" +
  "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}{% endif %}";

const bytesOf = (numbers) => Buffer.from(numbers.buffer);
const uint32 = (value) => bytesOf(Uint32Array.of(value));
const uint64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const string = (text) => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);

/** GGUF's code for each type of value, and its encoding. */
const UINT32 = { code: 4, encode: uint32 };
const INT32 = { code: 5, encode: (value) => bytesOf(Int32Array.of(value)) };
const FLOAT32 = { code: 6, encode: (value) => bytesOf(Float32Array.of(value)) };
const BOOLEAN = { code: 7, encode: (value) => Buffer.of(Number(value)) };
const STRING = { code: 8, encode: string };
const arrayOf = (type) => ({
  code: 9,
  encode: (values) => Buffer.concat([uint32(type.code), uint64(values.length), ...values.map(type.encode)]),
});
const FLOAT32_TENSOR = 0;

const idOf = (token) => TOKENS.findIndex(([text]) => text === token);
const METADATA = [
  ['general.architecture', STRING, 'llama'],
  ['llama.context_length', UINT32, CONTEXT_TOKENS],
  ['llama.embedding_length', UINT32, WIDTH],
  ['llama.block_count', UINT32, 1],
  ['llama.feed_forward_length', UINT32, FEED_FORWARD_WIDTH],
  ['llama.attention.head_count', UINT32, HEADS],
  ['llama.attention.layer_norm_rms_epsilon', FLOAT32, 1e-5],
  ['tokenizer.ggml.model', STRING, 'llama'],
  ['tokenizer.ggml.tokens', arrayOf(STRING), TOKENS.map(([text]) => text)],
  ['tokenizer.ggml.scores', arrayOf(FLOAT32), TOKENS.map(() => 0)],
  ['tokenizer.ggml.token_type', arrayOf(INT32), TOKENS.map(([, type]) => type)],
  ['tokenizer.ggml.unknown_token_id', UINT32, idOf('<unk>')],
  ['tokenizer.ggml.bos_token_id', UINT32, idOf('<s>')],
  ['tokenizer.ggml.eos_token_id', UINT32, idOf('<|im_end|>')],
  // The server's grammar begins with the template's last words, and would not match a space before them.
  ['tokenizer.ggml.add_space_prefix', BOOLEAN, false],
  ['tokenizer.chat_template', STRING, CHAT_TEMPLATE],
];

const SHAPES = {
  token_embd: [WIDTH, TOKENS.length],
  'blk.0.attn_norm': [WIDTH],
  'blk.0.attn_q': [WIDTH, WIDTH],
  'blk.0.attn_k': [WIDTH, WIDTH],
  'blk.0.attn_v': [WIDTH, WIDTH],
  'blk.0.attn_output': [WIDTH, WIDTH],
  'blk.0.ffn_norm': [WIDTH],
  'blk.0.ffn_gate': [WIDTH, FEED_FORWARD_WIDTH],
  'blk.0.ffn_up': [WIDTH, FEED_FORWARD_WIDTH],
  'blk.0.ffn_down': [FEED_FORWARD_WIDTH, WIDTH],
  output_norm: [WIDTH],
  output: [WIDTH, TOKENS.length],
};

/**
 * These bytes can begin an invalid UTF-8 sequence, which the server's grammar allows but its parser refuses.
 */
const SUPPRESSED_BYTES = [0xc0, 0xc1, 0xe0, 0xed, ...Array.from({ length: 16 }, (_, index) => 0xf0 + index)];
const SUPPRESSION = -100;

/** Sets the first feature of every embedding to 1, so that a token's first output weight acts as its bias. */
function suppressBytes(name, weights) {
  if (name === 'token_embd') for (let token = 0; token < TOKENS.length; token++) weights[token * WIDTH] = 1;
  if (name === 'output')
    for (const byte of SUPPRESSED_BYTES) weights[(idOf('<0x00>') + byte) * WIDTH] = SUPPRESSION;
}

export function randomModel(seed) {
  const random = createRandom(seed, 'weights');
  const descriptions = [];
  const tensors = [];
  let offset = 0;
  // Every tensor's size is a multiple of the alignment, so none needs padding.
  for (const [name, shape] of Object.entries(SHAPES)) {
    const length = shape.reduce((product, side) => product * side);
    const weightOf = () => (name.endsWith('norm') ? 1 : nextBetween(random, -MAX_WEIGHT, MAX_WEIGHT));
    const weights = Float32Array.from({ length }, weightOf);
    suppressBytes(name, weights);
    descriptions.push(string(`${name}.weight`), uint32(shape.length), ...shape.map(uint64));
    descriptions.push(uint32(FLOAT32_TENSOR), uint64(offset));
    tensors.push(bytesOf(weights));
    offset += weights.byteLength;
  }
  const header = Buffer.concat([
    Buffer.from('GGUF'),
    uint32(3),
    uint64(tensors.length),
    uint64(METADATA.length),
    ...METADATA.flatMap(([key, type, value]) => [string(key), uint32(type.code), type.encode(value)]),
    ...descriptions,
  ]);
  return Buffer.concat([header, Buffer.alloc(-header.length & (ALIGNMENT - 1)), ...tensors]);
}
