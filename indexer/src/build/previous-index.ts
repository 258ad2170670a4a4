import { inflateRawSync } from "node:zlib";
import { readArray } from "../../../shared/src/artifact/arrays.ts";
import type { Manifest } from "../../../shared/src/artifact/format.ts";
import { openArtifact, type Artifact } from "../../../shared/src/artifact/open.ts";
import { DIMENSIONS } from "../../../shared/src/model/model.ts";
import type { DataRecord, Page, PageRole, Section } from "../../../shared/src/page.ts";
import type { IndexedSource } from "../write/index-writer.ts";

type PageRow = {
  id: number;
  path: string;
  title: string;
  url: string;
  loio: string | null;
  role: PageRole;
  details: string;
};
type SectionRow = Pick<Section, "slug" | "heading" | "level" | "url"> & {
  id: number;
  details: string;
  deflated_markdown: Buffer;
};

/** Reads back what an artifact was built from, to keep a failed source or to reuse vectors. */
export class PreviousIndex {
  readonly manifest: Manifest;
  readonly #database: Artifact["database"];

  constructor(file: string) {
    ({ database: this.#database, manifest: this.manifest } = openArtifact(file));
  }

  source(id: string): IndexedSource | undefined {
    const facts = this.manifest.sources.find((source) => source.id === id);
    return facts && { facts, pages: this.#pages(id), records: this.#records(id) };
  }

  vectors(): (key: bigint) => Int8Array | undefined {
    const vectors = readArray(this.#database, "vectors");
    const rows = new Map(Array.from(readArray(this.#database, "vectorKeys"), (key, row) => [key, row]));
    return (key) => {
      const row = rows.get(key);
      return row === undefined ? undefined : vectors.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS);
    };
  }

  close(): void {
    this.#database.close();
  }

  #pages(source: string): Page[] {
    const pages = this.#database.prepare<[string], PageRow>("SELECT * FROM pages WHERE source = ? ORDER BY id");
    const sections = this.#database.prepare<[number], SectionRow>("SELECT * FROM sections WHERE page = ? ORDER BY id");
    const passages = this.#database.prepare("SELECT text FROM passages WHERE section = ? ORDER BY id").pluck();
    return pages.all(source).map(({ id: page, path, title, url, loio, role, details }) => ({
      ...(JSON.parse(details) as Pick<Page, "aliases" | "otherUrls" | "trail">),
      path,
      title,
      url,
      role,
      loio: loio ?? undefined,
      sections: sections.all(page).map((row) => ({
        ...(JSON.parse(row.details) as Pick<Section, "names" | "inbound">),
        slug: row.slug,
        heading: row.heading,
        level: row.level,
        url: row.url,
        markdown: inflateRawSync(row.deflated_markdown).toString(),
        text: passages.all(row.id).join(""),
      })),
    }));
  }

  #records(source: string): DataRecord[] {
    return this.#database
      .prepare<[string], DataRecord & { value: string }>(
        "SELECT collection, key, value FROM records WHERE source = ? ORDER BY id",
      )
      .all(source)
      .map((record) => ({ ...record, value: JSON.parse(record.value) }));
  }
}
