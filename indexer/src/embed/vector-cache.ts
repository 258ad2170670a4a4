import { hash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { messageOf, UserError } from "../../../shared/src/errors.ts";
import { MODEL_FINGERPRINT } from "../../../shared/src/model/model.ts";

// Room for both variants and for earlier wordings, about 200 MB.
const SPARE_VECTORS = 400_000;

export function vectorKey(text: string): bigint {
  return hash("sha256", `${MODEL_FINGERPRINT}\n${text}`, "buffer").readBigInt64LE();
}

/** Vectors by the hash of their text, kept between builds. */
export class VectorCache {
  readonly #database: Database.Database;
  readonly #select: Database.Statement<[bigint], Buffer>;

  constructor(dataFolder: string) {
    mkdirSync(join(dataFolder, "cache"), { recursive: true });
    const file = join(dataFolder, "cache", "vectors.sqlite");
    try {
      this.#database = new Database(file);
      this.#database.exec(`
        PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
        CREATE TABLE IF NOT EXISTS vectors (key INTEGER PRIMARY KEY, vector BLOB NOT NULL)`);
    } catch (error) {
      throw new UserError(`The embedding cache cannot be opened (${messageOf(error)}). Delete ${file}.`);
    }
    this.#select = this.#database.prepare<[bigint], Buffer>("SELECT vector FROM vectors WHERE key = ?").pluck();
  }

  get(key: bigint): Int8Array | undefined {
    const bytes = this.#select.get(key);
    return bytes && new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  put(entries: [key: bigint, vector: Int8Array][]): void {
    const insert = this.#database.prepare("INSERT OR REPLACE INTO vectors VALUES (?, ?)");
    this.#database.transaction(() => entries.forEach(([key, vector]) => insert.run(key, vector)))();
  }

  /** Drops the vectors that are not `wanted` once there are too many of them. */
  shrink(wanted: Map<bigint, unknown>): void {
    const count = this.#database.prepare("SELECT count(*) FROM vectors").pluck().get() as number;
    if (count < wanted.size + SPARE_VECTORS) return;
    this.#database.function("wanted", { safeIntegers: true }, (key) => Number(wanted.has(key as bigint)));
    this.#database.exec("DELETE FROM vectors WHERE NOT wanted(key)");
  }

  close(): void {
    this.#database.close();
  }
}
