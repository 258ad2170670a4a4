import type { Variant } from "../variant.ts";

/** "SAPD", in SQLite's header. */
export const APPLICATION_ID = 0x53415044;
/** Raised when an older server could not read the file. Every released format stays readable. */
export const FORMAT_VERSION = 1;

/**
 * A page has sections, a section has passages, and a unit is the run of passages that one hit stands for.
 * All four are numbered from 0 in reading order, so per-row numbers are kept as typed arrays in `arrays`.
 */
export const SCHEMA = `
  CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE pages (
    id INTEGER PRIMARY KEY, source TEXT NOT NULL, path TEXT NOT NULL, title TEXT NOT NULL, url TEXT NOT NULL,
    loio TEXT, role TEXT NOT NULL, first_section INTEGER NOT NULL, section_count INTEGER NOT NULL
  );
  CREATE TABLE page_contents (page INTEGER PRIMARY KEY, deflated_json BLOB NOT NULL);
  CREATE TABLE page_keys (key TEXT NOT NULL, page INTEGER NOT NULL, PRIMARY KEY (key, page)) WITHOUT ROWID;
  CREATE TABLE sections (
    id INTEGER PRIMARY KEY, page INTEGER NOT NULL, slug TEXT NOT NULL, title TEXT NOT NULL, url TEXT NOT NULL
  );
  CREATE TABLE passages (id INTEGER PRIMARY KEY, section INTEGER NOT NULL, text TEXT NOT NULL);
  CREATE TABLE postings (term TEXT PRIMARY KEY, entries BLOB NOT NULL) WITHOUT ROWID;
  CREATE TABLE arrays (name TEXT NOT NULL, part INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (name, part));
  CREATE TABLE records (
    id INTEGER PRIMARY KEY, source TEXT NOT NULL, collection TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL
  );
  CREATE UNIQUE INDEX records_by_key ON records (collection, key);
`;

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
