import { inflateRawSync } from "node:zlib";
import { pageKey } from "../../../shared/src/artifact/page-key.ts";
import type { DocsIndex } from "./docs-index.ts";

export interface StoredPage {
  row: number;
  /** `/<source>/<path>` */
  id: string;
  source: string;
  title: string;
  url: string;
  loio: string | null;
  /** Of its Markdown. */
  characters: number;
}

export interface StoredSection {
  row: number;
  slug: string;
  heading: string;
  level: number;
  url: string;
}

const PAGE =
  "SELECT pages.id AS row, '/' || source || '/' || path AS id, source, title, url, loio, characters FROM pages";

function statements({ database }: DocsIndex) {
  return {
    byKey: database.prepare<[string], StoredPage>(`${PAGE} JOIN page_keys ON page = pages.id WHERE key = ?`),
    bySource: database.prepare<[string], StoredPage>(`${PAGE} WHERE source = ? ORDER BY pages.id`),
    sections: database.prepare<[number], StoredSection>(
      "SELECT id AS row, slug, heading, level, url FROM sections WHERE page = ? ORDER BY id",
    ),
    markdown: database.prepare<[number], Buffer>("SELECT deflated_markdown FROM sections WHERE id = ?").pluck(),
  };
}

/** By id, public URL or `loio:<hex>`, among the sources of the variant being served. */
export function pageByKey(index: DocsIndex, key: string): StoredPage | undefined {
  const pages = index
    .derive(statements)
    .byKey.all(pageKey(key))
    .filter((page) => index.sources.some(({ id }) => id === page.source));
  return pages.find(({ id }) => id === key) ?? pages[0];
}

export function pagesOf(index: DocsIndex, source: string): StoredPage[] {
  return index.derive(statements).bySource.all(source);
}

export function sectionsOf(index: DocsIndex, page: StoredPage): StoredSection[] {
  return index.derive(statements).sections.all(page.row);
}

export function markdownOf(index: DocsIndex, section: StoredSection): string {
  const deflated = index.derive(statements).markdown.get(section.row)!;
  return inflateRawSync(deflated, { chunkSize: Math.max(256, deflated.length * 4) }).toString();
}
