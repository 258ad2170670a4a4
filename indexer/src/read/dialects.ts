import { dataReaders } from "./data/readers.ts";
import { documentReaders } from "./documents/readers.ts";
import type { Reader } from "./reader.ts";

const readers: Record<string, () => Promise<Reader>> = { ...documentReaders, ...dataReaders };

export const DIALECTS: string[] = Object.keys(readers);

/** Loaded on demand: some readers bring a compiler with them. */
export function loadReader(dialect: string): Promise<Reader> {
  return readers[dialect]!();
}
