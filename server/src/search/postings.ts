import type Database from "better-sqlite3";
import { LRUCache } from "lru-cache";
import type { DocsIndex } from "../store/docs-index.ts";

export interface PostingLists {
  units: Uint32Array;
  passages: Uint32Array;
}

/** The keyword index. `Posting` describes an entry. */
export class Postings {
  readonly #lists: Database.Statement<[string], [Buffer, Buffer]>;
  /** Asked before a query can be embedded, so every search waits for it. */
  readonly #counts: LRUCache<string, number>;
  readonly #phrase: Database.Statement<[string], [number, number]>;

  constructor({ database }: DocsIndex) {
    this.#lists = database
      .prepare<[string], [Buffer, Buffer]>("SELECT units, passages FROM postings WHERE term = ?")
      .raw();
    const count = database.prepare<[string], number>("SELECT length(units) / 4 FROM postings WHERE term = ?").pluck();
    this.#counts = new LRUCache({ max: 10_000, memoMethod: (term) => count.get(term) ?? 0 });
    this.#phrase = database
      .prepare<[string], [number, number]>("SELECT rowid, -rank FROM phrases WHERE phrases MATCH ?")
      .raw();
  }

  get(term: string): PostingLists | undefined {
    const blobs = this.#lists.get(term);
    return blobs && { units: asEntries(blobs[0]), passages: asEntries(blobs[1]) };
  }

  unitCount(term: string): number {
    return this.#counts.memo(term);
  }

  /** Units that have these stemmed words in a row, with FTS5's BM25. */
  withPhrase(words: string[]): [unit: number, score: number][] {
    return this.#phrase.all(`"${words.join(" ").replaceAll('"', '""')}"`);
  }
}

function asEntries(blob: Buffer): Uint32Array {
  return new Uint32Array(blob.buffer, blob.byteOffset, blob.length / 4);
}

export const postingsOf = (index: DocsIndex): Postings => new Postings(index);
