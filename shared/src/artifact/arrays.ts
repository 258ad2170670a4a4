import type Database from "better-sqlite3";

/** Numbers by row, kept whole so that ranking reads no table. A `first` array has one more entry than rows. */
export const ARRAYS = {
  /** Position in the manifest's sources. */
  unitSource: Uint16Array,
  unitPage: Uint32Array,
  /** Position in PAGE_ROLES. */
  unitRole: Uint8Array,
  unitFacets: Uint8Array,
  /** The level of the section; 0 for a whole page or its lead. */
  unitLevel: Uint8Array,
  unitWords: Uint32Array,
  unitLinks: Uint32Array,
  /** The summed rarity of the words in the unit's own heading. */
  unitHeadingMass: Float32Array,
  unitFirstPassage: Uint32Array,
  /** A unit has a vector for each passage, or none. */
  unitFirstVector: Uint32Array,
  /** The length of the sum of a unit's passage vectors. */
  unitVectorLength: Float32Array,
  vectors: Int8Array,
  /** For each vector, a bit for each component that is above `vectorMean`. */
  vectorSigns: Uint8Array,
  vectorMean: Float32Array,
  /** A hash of each embedded text, by which a later build reuses the vector. */
  vectorKeys: BigInt64Array,
} as const;

export type ArrayName = keyof typeof ARRAYS;
export type ArrayOf<Name extends ArrayName> = (typeof ARRAYS)[Name]["prototype"];

const PART_BYTES = 1 << 20;

export function writeArray<Name extends ArrayName>(
  database: Database.Database,
  name: Name,
  array: ArrayOf<Name>,
): void {
  const insert = database.prepare("INSERT INTO arrays VALUES (?, ?, ?)");
  const bytes = Buffer.from(array.buffer, array.byteOffset, array.byteLength);
  for (let at = 0; at < bytes.length; at += PART_BYTES) {
    insert.run(name, at / PART_BYTES, bytes.subarray(at, at + PART_BYTES));
  }
}

export function readArray<Name extends ArrayName>(database: Database.Database, name: Name): ArrayOf<Name> {
  const size = database.prepare("SELECT total(length(bytes)) FROM arrays WHERE name = ?").pluck().get(name) as number;
  const bytes = new Uint8Array(size);
  readArrayInto(database, name, bytes);
  const View = ARRAYS[name] as unknown as new (buffer: ArrayBuffer) => ArrayOf<Name>;
  return new View(bytes.buffer);
}

export function readArrayInto(database: Database.Database, name: ArrayName, target: Uint8Array): void {
  const parts = database.prepare<[string], [number, Buffer]>("SELECT part, bytes FROM arrays WHERE name = ?").raw();
  for (const [part, bytes] of parts.iterate(name)) target.set(bytes, part * PART_BYTES);
}
