import { existsSync } from "node:fs";
import { join } from "node:path";

export const MODEL_NAME = "Xenova/all-MiniLM-L6-v2";
export const MODEL_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9";
export const DIMENSIONS = 384;
export const MAX_TOKENS = 128;

export const WEIGHTS_FILE = "onnx/model_quantized.onnx";
export const TOKENIZER_FILE = "tokenizer.json";

/** SHA-256 by path in the model's repository. */
export const MODEL_FILES = {
  [WEIGHTS_FILE]: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  [TOKENIZER_FILE]: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
};

/** Vectors can be compared only when this is equal. */
export const MODEL_FINGERPRINT = `${MODEL_NAME}@${MODEL_FILES[WEIGHTS_FILE].slice(0, 12)}/mean/${MAX_TOKENS}/int8`;

export function modelFile(modelsFolder: string, file: string): string {
  return join(modelsFolder, MODEL_NAME, file);
}

export function hasModel(modelsFolder: string): boolean {
  return Object.keys(MODEL_FILES).every((file) => existsSync(modelFile(modelsFolder, file)));
}
