import type { Variant } from "../variant.ts";

/** "SAPD", in SQLite's header. */
export const APPLICATION_ID = 0x53415044;
/** Raised when an older server could not read the file. Every released format stays readable. */
export const FORMAT_VERSION = 1;

/**
 * A page has sections, a section has passages, and a unit is the run of passages that one hit stands for.
 * All four are numbered from 0 in reading order. A section's passages, joined, are its whole text.
 */
export const SCHEMA = `
  CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE pages (
    id INTEGER PRIMARY KEY, source TEXT NOT NULL, path TEXT NOT NULL, title TEXT NOT NULL, url TEXT NOT NULL,
    loio TEXT, role TEXT NOT NULL, characters INTEGER NOT NULL, details TEXT NOT NULL
  );
  CREATE INDEX pages_by_source ON pages (source);
  CREATE TABLE page_keys (key TEXT NOT NULL, page INTEGER NOT NULL, PRIMARY KEY (key, page)) WITHOUT ROWID;
  CREATE TABLE sections (
    id INTEGER PRIMARY KEY, page INTEGER NOT NULL, slug TEXT NOT NULL, heading TEXT NOT NULL, level INTEGER NOT NULL,
    url TEXT NOT NULL, details TEXT NOT NULL, deflated_markdown BLOB NOT NULL
  );
  CREATE INDEX sections_by_page ON sections (page);
  CREATE TABLE passages (id INTEGER PRIMARY KEY, section INTEGER NOT NULL, text TEXT NOT NULL);
  CREATE INDEX passages_by_section ON passages (section);
  CREATE TABLE postings (term TEXT NOT NULL, units BLOB NOT NULL, passages BLOB NOT NULL);
  CREATE UNIQUE INDEX postings_by_term ON postings (term);
  CREATE VIRTUAL TABLE phrases USING fts5 (words, content = '', tokenize = 'ascii');
  CREATE TABLE spellings (initial TEXT PRIMARY KEY, counts TEXT NOT NULL);
  CREATE TABLE arrays (name TEXT NOT NULL, part INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (name, part));
  CREATE TABLE records (
    id INTEGER PRIMARY KEY, source TEXT NOT NULL, collection TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL
  );
  CREATE UNIQUE INDEX records_by_key ON records (collection, key);
`;

/**
 * A posting is 32 bits: the row of a unit or passage, two flags, and the term's BM25 saturation in 255ths.
 * An enum, because the bundler writes its values into the loops that read them.
 */
export enum Posting {
  RowShift = 10,
  InHeading = 1 << 9,
  InContext = 1 << 8,
  WeightMask = 255,
  MaxRows = 1 << 22,
}

export interface SourceInfo {
  id: string;
  title: string;
  /** A repository URL without credentials, `npm:<package>`, or `local`. Never a path. */
  origin: string;
  /** Commit or npm version; empty for a local folder. */
  revision: string;
  /** Of the commit or the npm release, or of a local folder's newest file: YYYY-MM-DD. */
  date: string;
  licence: string;
  redistributable: boolean;
  variants: Variant[];
  sample: boolean;
  abapFlavor?: "standard" | "cloud";
  products: string[];
  weight: number;
  pages: number;
  sections: number;
  passages: number;
  records: number;
  /** Set when the last update failed and this is the content from before. */
  stale?: string;
}

export interface Manifest {
  /** A hash of everything indexed: equal input gives an equal version. */
  contentVersion: string;
  builtAt: string;
  builtBy: string;
  variant: Variant;
  /** Null in a keyword-only index. */
  modelFingerprint: string | null;
  sources: SourceInfo[];
  /** Declared sources that the index lacks, and why. */
  missing: { id: string; variants: Variant[]; reason: string }[];
}
