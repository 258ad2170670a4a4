import { createHash } from "node:crypto";
import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { BertTokenizer } from "@xenova/transformers";
import onnx from "onnxruntime-node";
import { UserError } from "../errors.ts";
import { DIMENSIONS, MAX_TOKENS, MODEL_FILES, modelFile, TOKENIZER_FILE, WEIGHTS_FILE } from "./model.ts";

/** Gives a vector of length 1. */
export type Embed = (text: string) => Promise<Float32Array>;

// More text than this never fits into MAX_TOKENS, and tokenising it would only take time.
const MAX_CHARACTERS = MAX_TOKENS * 8;

/** One thread and one text at a time: batches are slower, and a quantised vector depends on its batch. */
export async function loadEmbedder(modelsFolder: string): Promise<Embed> {
  const tokenizer = new BertTokenizer(JSON.parse(readFileSync(verified(modelsFolder, TOKENIZER_FILE), "utf8")), {});
  const session = await onnx.InferenceSession.create(verified(modelsFolder, WEIGHTS_FILE), {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
  });
  return async (text) => {
    const tokens = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
    const ids = tokens.length > MAX_TOKENS ? [...tokens.slice(0, MAX_TOKENS - 1), tokens.at(-1)!] : tokens;
    const tensor = (values: BigInt64Array): onnx.Tensor => new onnx.Tensor("int64", values, [1, ids.length]);
    const { last_hidden_state: states } = await session.run({
      input_ids: tensor(BigInt64Array.from(ids, BigInt)),
      attention_mask: tensor(new BigInt64Array(ids.length).fill(1n)),
      token_type_ids: tensor(new BigInt64Array(ids.length)),
    });
    return meanDirection(states!.data as Float32Array);
  };
}

/** Gives the file's path. It is hashed through one small buffer, as a whole copy would stay in memory. */
function verified(modelsFolder: string, file: keyof typeof MODEL_FILES): string {
  const path = modelFile(modelsFolder, file);
  const hash = createHash("sha256");
  const buffer = Buffer.allocUnsafe(1 << 18);
  const descriptor = openSync(path, "r");
  for (let read; (read = readSync(descriptor, buffer)) > 0;) hash.update(buffer.subarray(0, read));
  closeSync(descriptor);
  if (hash.digest("hex") === MODEL_FILES[file]) return path;
  throw new UserError(`the model's ${file} is damaged; \`sap-docs index\` downloads it again`);
}

function meanDirection(states: Float32Array): Float32Array {
  const sum = new Float32Array(DIMENSIONS);
  for (let start = 0; start < states.length; start += DIMENSIONS) {
    for (let at = 0; at < DIMENSIONS; at++) sum[at]! += states[start + at]!;
  }
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
