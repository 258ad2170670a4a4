import type Database from "better-sqlite3";
import { writeArray } from "../../../shared/src/artifact/arrays.ts";
import { DIMENSIONS } from "../../../shared/src/model/model.ts";
import { SIGN_BYTES, writeSigns } from "../../../shared/src/model/vector.ts";
import { vectorKey } from "../embed/vector-cache.ts";

/** Collects what each unit wants embedded, and writes the vectors once they exist. */
export class VectorWriter {
  readonly #waiting: (() => string[])[] = [];
  readonly #texts = new Map<bigint, string>();
  readonly #keys: bigint[] = [];
  readonly #unitFirstVector = [0];

  /** The texts are not made yet, so that keyword search does not wait for them. */
  addUnit(texts: () => string[]): void {
    this.#waiting.push(texts);
  }

  texts(): Map<bigint, string> {
    for (const textsOfUnit of this.#waiting.splice(0)) {
      for (const text of textsOfUnit()) {
        const key = vectorKey(text);
        this.#texts.set(key, text);
        this.#keys.push(key);
      }
      this.#unitFirstVector.push(this.#keys.length);
    }
    return this.#texts;
  }

  write(database: Database.Database, vectorOf: (key: bigint) => Int8Array | undefined): void {
    this.texts();
    const count = this.#keys.length;
    const vectors = new Int8Array(count * DIMENSIONS);
    this.#keys.forEach((key, row) => {
      const vector = vectorOf(key);
      if (!vector) throw new Error("A passage has no vector. Run `sap-docs index` with this release first.");
      vectors.set(vector, row * DIMENSIONS);
    });
    const mean = sumOf(vectors, 0, count).map((sum) => sum / count);
    const signs = new Uint8Array(count * SIGN_BYTES);
    for (let row = 0; row < count; row++)
      writeSigns(vectors.subarray(row * DIMENSIONS), mean, signs.subarray(row * SIGN_BYTES));
    const first = Uint32Array.from(this.#unitFirstVector);
    const lengths = Float32Array.from(first.subarray(1), (end, unit) =>
      Math.sqrt(sumOf(vectors, first[unit]!, end).reduce((sum, value) => sum + value * value, 0)),
    );
    writeArray(database, "vectors", vectors);
    writeArray(database, "vectorSigns", signs);
    writeArray(database, "vectorMean", mean);
    writeArray(database, "vectorKeys", BigInt64Array.from(this.#keys));
    writeArray(database, "unitFirstVector", first);
    writeArray(database, "unitVectorLength", lengths);
  }
}

function sumOf(vectors: Int8Array, from: number, to: number): Float32Array {
  const sum = new Float32Array(DIMENSIONS);
  for (let start = from * DIMENSIONS; start < to * DIMENSIONS; start += DIMENSIONS) {
    for (let at = 0; at < DIMENSIONS; at++) sum[at]! += vectors[start + at]!;
  }
  return sum;
}
