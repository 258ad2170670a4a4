import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { deflateRawSync } from "node:zlib";
import Database from "better-sqlite3";
import { ARRAYS, writeArray } from "../../../shared/src/artifact/arrays.ts";
import {
  APPLICATION_ID,
  FORMAT_VERSION,
  SCHEMA,
  type Manifest,
  type SourceInfo,
} from "../../../shared/src/artifact/format.ts";
import { pageKey } from "../../../shared/src/artifact/page-key.ts";
import { MODEL_FINGERPRINT } from "../../../shared/src/model/model.ts";
import { PAGE_ROLES, type Page } from "../../../shared/src/page.ts";
import { facetsOf } from "../../../shared/src/text/facets.ts";
import type { Variant } from "../../../shared/src/variant.ts";
import { PRODUCT_NAME, PRODUCT_VERSION } from "../../../shared/src/version.ts";
import type { SourceContent } from "../read/reader.ts";
import { KeywordWriter } from "./keyword-writer.ts";
import { embeddingTexts, unitsOf, type Unit } from "./units.ts";
import { VectorWriter } from "./vector-writer.ts";

export interface IndexedSource extends SourceContent {
  facts: Omit<SourceInfo, "pages" | "sections" | "passages" | "records">;
}

const UNIT_ARRAYS = ["unitSource", "unitPage", "unitRole", "unitFacets", "unitLevel", "unitLinks"] as const;

/** Writes one docs.sqlite: `add` each source, `finishText`, perhaps `addVectors`, then `seal`. */
export class IndexWriter {
  readonly #file: string;
  readonly #database: Database.Database;
  readonly #insert: Record<"page" | "key" | "section" | "passage" | "record", Database.Statement>;
  readonly #keywords: KeywordWriter;
  readonly #vectors = new VectorWriter();
  readonly #sources: SourceInfo[] = [];
  readonly #units: Record<(typeof UNIT_ARRAYS)[number], number>[] = [];
  readonly #unitFirstPassage = [0];
  readonly #next = { page: 0, section: 0, passage: 0 };
  readonly #hash = createHash("sha256");
  #hasVectors = false;

  constructor(file: string) {
    this.#file = file;
    const database = (this.#database = new Database(file));
    // No journal: a build that fails throws the whole file away.
    database.unsafeMode().exec(`
      PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536;
      PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION};
      BEGIN; ${SCHEMA}`);
    this.#insert = {
      page: database.prepare("INSERT INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      key: database.prepare("INSERT OR IGNORE INTO page_keys VALUES (?, ?)"),
      section: database.prepare("INSERT INTO sections VALUES (?, ?, ?, ?, ?, ?, ?, ?)"),
      passage: database.prepare("INSERT INTO passages VALUES (?, ?, ?)"),
      record: database.prepare("INSERT OR REPLACE INTO records (source, collection, key, value) VALUES (?, ?, ?, ?)"),
    };
    this.#keywords = new KeywordWriter(database);
  }

  add({ facts, pages, records }: IndexedSource): SourceInfo {
    const before = { ...this.#next };
    for (const page of pages) this.#addPage(page, facts);
    for (const { collection, key, value } of records)
      this.#insert.record.run(facts.id, collection, key, JSON.stringify(value));
    const sections = this.#next.section - before.section;
    const passages = this.#next.passage - before.passage;
    const info = { ...facts, pages: pages.length, sections, passages, records: records.length };
    this.#sources.push(info);
    return info;
  }

  async finishText(): Promise<void> {
    this.#keywords.finish();
    for (const name of UNIT_ARRAYS)
      writeArray(this.#database, name, new ARRAYS[name](this.#units.map((unit) => unit[name])));
    writeArray(this.#database, "unitFirstPassage", Uint32Array.from(this.#unitFirstPassage));
    this.#database.exec("COMMIT");
    // The same input gives the same bytes, so the file's hash versions both the content and the way it was indexed.
    for await (const bytes of createReadStream(this.#file, { highWaterMark: 1 << 20 })) this.#hash.update(bytes);
  }

  textsToEmbed(): Map<bigint, string> {
    return this.#vectors.texts();
  }

  addVectors(vectorOf: (key: bigint) => Int8Array | undefined): void {
    this.#database.transaction(() => this.#vectors.write(this.#database, vectorOf))();
    this.#hash.update(BigInt64Array.from(this.#vectors.texts().keys()));
    this.#hasVectors = true;
  }

  /** Writes the manifest. The file is then a whole index, and can still be given vectors and sealed again. */
  seal(variant: Variant, missing: Manifest["missing"]): Manifest {
    const modelFingerprint = this.#hasVectors ? MODEL_FINGERPRINT : null;
    const content = { variant, modelFingerprint, sources: this.#sources, missing };
    const contentVersion = this.#hash.copy().update(JSON.stringify(content)).digest("hex").slice(0, 16);
    const manifest = {
      contentVersion,
      builtAt: new Date().toISOString(),
      builtBy: `${PRODUCT_NAME} ${PRODUCT_VERSION}`,
      ...content,
    };
    this.#database.prepare("INSERT OR REPLACE INTO meta VALUES ('manifest', ?)").run(JSON.stringify(manifest));
    return manifest;
  }

  close(): void {
    this.#database.close();
  }

  #addPage(page: Page, source: IndexedSource["facts"]): void {
    const { path, aliases, otherUrls, title, trail, url, loio, role } = page;
    const id = this.#next.page++;
    const characters = page.sections.reduce((sum, section) => sum + section.markdown.length, 0);
    this.#insert.page.run(
      id,
      source.id,
      path,
      title,
      url,
      loio,
      role,
      characters,
      JSON.stringify({ aliases, otherUrls, trail }),
    );
    const keys = [
      ...[path, ...aliases].map((name) => `/${source.id}/${name}`),
      url,
      ...otherUrls,
      ...(loio ? [`loio:${loio}`] : []),
    ];
    for (const key of keys) this.#insert.key.run(pageKey(key), id);

    const isTopic = Boolean(loio ?? source.abapFlavor);
    // A topic's file name repeats its title or is a code; other pages are filed by subject.
    const place = [...trail.slice(-3), ...(isTopic ? [] : [source.id, ...path.split("/").slice(-3)])];
    for (const unit of unitsOf(page, isTopic)) {
      this.#addSections(unit, id);
      this.#keywords.add(page, unit, place);
      this.#vectors.addUnit(embeddingTexts(page, unit));
      this.#unitFirstPassage.push(this.#next.passage);
      this.#units.push({
        unitSource: this.#sources.length,
        unitPage: id,
        unitRole: PAGE_ROLES.indexOf(role),
        unitFacets: facetsOf([source.id, path, ...trail, ...unit.context, unit.heading].join(" ")),
        unitLevel: unit.level,
        unitLinks: unit.sections.flatMap(({ inbound }) => inbound).reduce((sum, { count }) => sum + count, 0),
      });
    }
  }

  #addSections(unit: Unit, page: number): void {
    for (const { slug, heading, level, url, names, inbound, markdown, passages } of unit.sections) {
      const id = this.#next.section++;
      const deflated = deflateRawSync(markdown, { chunkSize: Math.max(64, markdown.length), level: 3, memLevel: 4 });
      this.#insert.section.run(id, page, slug, heading, level, url, JSON.stringify({ names, inbound }), deflated);
      for (const text of passages) this.#insert.passage.run(this.#next.passage++, id, text);
    }
  }
}
