import type Database from "better-sqlite3";
import type { SourceInfo } from "../../../shared/src/artifact/format.ts";

/** The data sets of an index: JSON values by collection and key. */
export class Records {
  readonly #sources: SourceInfo[];
  readonly #one: Database.Statement<[string, string], string>;
  readonly #range: Database.Statement<[string, string, string], [string, string]>;
  readonly #owner: Database.Statement<[string], string>;

  constructor(database: Database.Database, sources: SourceInfo[]) {
    this.#sources = sources;
    const from = "FROM records WHERE collection = ?";
    this.#one = database.prepare<[string, string], string>(`SELECT value ${from} AND key = ?`).pluck();
    this.#range = database
      .prepare<[string, string, string], [string, string]>(`SELECT key, value ${from} AND key >= ? AND key < ?`)
      .raw();
    this.#owner = database.prepare<[string], string>(`SELECT source ${from} LIMIT 1`).pluck();
  }

  /** Nothing when the index, or the variant being served, lacks the collection. */
  sourceOf(collection: string): SourceInfo | undefined {
    const id = this.#owner.get(collection);
    return this.#sources.find((source) => source.id === id);
  }

  get<Value>(collection: string, key: string): Value | undefined {
    const json = this.#one.get(collection, key);
    return json === undefined ? undefined : (JSON.parse(json) as Value);
  }

  /** In key order. An empty prefix gives the whole collection. */
  withPrefix<Value>(collection: string, prefix: string): [key: string, value: Value][] {
    return this.#range.all(collection, prefix, `${prefix}\u{10ffff}`).map(([key, json]) => [key, JSON.parse(json)]);
  }
}
