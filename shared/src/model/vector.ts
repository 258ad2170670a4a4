import { DIMENSIONS } from "./model.ts";

// One scale for all vectors keeps their dot products comparable. Components beyond 0.3 are very rare.
export const QUANTISATION_SCALE = 127 / 0.3;

export function quantise(vector: Float32Array): Int8Array {
  const bytes = new Int8Array(DIMENSIONS);
  for (let at = 0; at < DIMENSIONS; at++) {
    bytes[at] = Math.max(-127, Math.min(127, Math.round(vector[at]! * QUANTISATION_SCALE)));
  }
  return bytes;
}

/** Of two vectors of length 1. */
export function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < DIMENSIONS; at++) sum += a[at]! * b[at]!;
  return sum;
}

export const SIGN_BYTES = DIMENSIONS / 8;

/** Sets a bit in `signs`, which starts out zero, for each component above the mean. */
export function writeSigns(vector: Int8Array, mean: Float32Array, signs: Uint8Array): void {
  for (let at = 0; at < DIMENSIONS; at++) signs[at >> 3]! |= Number(vector[at]! > mean[at]!) << (at & 7);
}
