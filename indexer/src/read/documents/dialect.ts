import type { Page } from "../../../../shared/src/page.ts";
import type { ReaderInput } from "../reader.ts";
import type { Block, Link } from "./markdown/blocks.ts";
import type { FrontMatter } from "./markdown/front-matter.ts";

/** Where a file's page is found. Known for all files before any is parsed, so that links can be resolved. */
export interface Place extends Pick<Page, "path" | "url" | "aliases" | "otherUrls" | "loio"> {
  file: string;
}

/** By file. The copies of a folded topic share one place. */
export type Places = Map<string, Place>;

export interface Document {
  file: string;
  page: Page;
  fields: FrontMatter;
  links: Link[];
  /** The index of the section that each anchor of the site opens, by anchor in lower case. */
  anchors: Map<string, number>;
}

/** How a kind of site differs from plain Markdown on GitHub. */
export interface Dialect {
  /** Files that only list others: they give trails and link texts, but no page. */
  contents?: RegExp;
  places?(input: ReaderInput): Places;
  /** For files whose front matter is not worth parsing. */
  split?(text: string): { fields: FrontMatter; body: string };
  /** Rewrites the whole text, code included. */
  prepare?(body: string, fields: FrontMatter, file: string): string;
  /** Rewrites prose; see `parseBlocks`. */
  clean?(prose: string): string;
  /** Links to these files are shown as plain text. */
  unlinked?: RegExp;
  /** Headings take their anchor from the `<a name>` before them, where there is one. */
  namedAnchors?: boolean;
  /** The blocks of a section that are searched, where that is not all. */
  searched?(blocks: Block[]): Block[];
  /** Last changes, when all pages and links are known. */
  finish?(documents: Document[]): void;
}
