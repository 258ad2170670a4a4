import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readArray, readArrayInto } from "../../../../shared/src/artifact/arrays.ts";
import { packageRoot } from "../../../../shared/src/locations.ts";
import { DIMENSIONS } from "../../../../shared/src/model/model.ts";
import { QUANTISATION_SCALE, quantise, SIGN_BYTES, writeSigns } from "../../../../shared/src/model/vector.ts";
import type { DocsIndex } from "../../store/docs-index.ts";
import { TopRows } from "../top-rows.ts";
import type { UnitRange } from "../units.ts";

/** Rows that get an exact dot product after the scan of sign bits, for each unit wanted. */
const SHORTLIST_PER_UNIT = 12;
const PER_DOT = 1 / QUANTISATION_SCALE ** 2;
const WASM_PAGE = 65_536;

const QUERY_AT = 1024;
const QUERY_SIGNS_AT = QUERY_AT + DIMENSIONS;
const STATE_AT = 2048;
const SIGNS_AT = 4096;

interface Scan {
  scanSigns(
    signsAt: number,
    queryAt: number,
    from: number,
    to: number,
    wanted: number,
    stateAt: number,
    foundAt: number,
  ): void;
  rescore(vectorsAt: number, queryAt: number, stateAt: number, foundAt: number): number;
  dot(aAt: number, bAt: number): number;
}

/** All vectors of an index, in WebAssembly memory. `aim` sets the query that the other methods use. */
export class VectorIndex {
  readonly #scan: Scan;
  readonly #memory: ArrayBuffer;
  readonly #mean: Float32Array;
  readonly #firstRow: Uint32Array;
  readonly #unitOfRow: Uint32Array;
  readonly #sumLength: Float32Array;
  readonly #vectorsAt: number;
  readonly #foundAt: number;

  constructor({ database }: DocsIndex) {
    this.#mean = readArray(database, "vectorMean");
    this.#sumLength = readArray(database, "unitVectorLength");
    const first = (this.#firstRow = readArray(database, "unitFirstVector"));
    const rows = first.at(-1)!;
    this.#unitOfRow = new Uint32Array(rows);
    for (let unit = 0; unit < first.length - 1; unit++) this.#unitOfRow.fill(unit, first[unit], first[unit + 1]);

    this.#vectorsAt = SIGNS_AT + Math.ceil((rows * SIGN_BYTES) / 64) * 64;
    this.#foundAt = this.#vectorsAt + rows * DIMENSIONS;
    const memory = new WebAssembly.Memory({ initial: Math.ceil((this.#foundAt + rows * 8) / WASM_PAGE) });
    const module = new WebAssembly.Module(readFileSync(join(packageRoot, "dist", "server", "scan.wasm")));
    this.#scan = new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Scan;
    this.#memory = memory.buffer;
    readArrayInto(database, "vectorSigns", new Uint8Array(this.#memory, SIGNS_AT));
    readArrayInto(database, "vectors", new Uint8Array(this.#memory, this.#vectorsAt));
  }

  aim(query: Float32Array): void {
    const bytes = quantise(query);
    new Int8Array(this.#memory, QUERY_AT).set(bytes);
    writeSigns(bytes, this.#mean, new Uint8Array(this.#memory, QUERY_SIGNS_AT, SIGN_BYTES).fill(0));
  }

  /** The units in `ranges` whose best passage is nearest. */
  nearestUnits(ranges: UnitRange[], count: number): number[] {
    new Uint32Array(this.#memory, STATE_AT, DIMENSIONS + 4).fill(0)[1] = DIMENSIONS;
    const wanted = count * SHORTLIST_PER_UNIT;
    for (const [from, to] of ranges) {
      this.#scan.scanSigns(
        SIGNS_AT,
        QUERY_SIGNS_AT,
        this.#firstRow[from]!,
        this.#firstRow[to]!,
        wanted,
        STATE_AT,
        this.#foundAt,
      );
    }
    const found = new Int32Array(
      this.#memory,
      this.#foundAt,
      2 * this.#scan.rescore(this.#vectorsAt, QUERY_AT, STATE_AT, this.#foundAt),
    );
    const top = new TopRows(count);
    // Rows come in order, so those of one unit are neighbours.
    for (let at = 0; at < found.length;) {
      const unit = this.#unitOfRow[found[at]!]!;
      let best = 0;
      for (; at < found.length && this.#unitOfRow[found[at]!] === unit; at += 2) best = Math.max(best, found[at + 1]!);
      top.offer(unit, best);
    }
    return top.rows;
  }

  has(unit: number): boolean {
    return this.#firstRow[unit]! < this.#firstRow[unit + 1]!;
  }

  /** With the query. A passage is given by its unit and its place there. */
  cosine(unit: number, passage: number): number {
    return this.#cosine(this.#firstRow[unit]! + passage, QUERY_AT);
  }

  /** The sum of a unit's cosines, divided by this, is the cosine with its mean vector. */
  sumLength(unit: number): number {
    return this.#sumLength[unit]! / QUANTISATION_SCALE;
  }

  /** The cosine of two passages; 0 where one has no vector. */
  likeness(unit: number, passage: number, otherUnit: number, otherPassage: number): number {
    if (!this.has(unit) || !this.has(otherUnit)) return 0;
    const otherAt = this.#vectorsAt + (this.#firstRow[otherUnit]! + otherPassage) * DIMENSIONS;
    return this.#cosine(this.#firstRow[unit]! + passage, otherAt);
  }

  #cosine(row: number, otherAt: number): number {
    return this.#scan.dot(this.#vectorsAt + row * DIMENSIONS, otherAt) * PER_DOT;
  }
}

export const vectorIndexOf = (index: DocsIndex): VectorIndex => new VectorIndex(index);
