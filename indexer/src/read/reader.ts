import type { DataRecord, Page } from "../../../shared/src/page.ts";
import type { Source } from "../sources/schema.ts";

export interface ReaderInput {
  source: Source;
  /** The git commit or npm version that was fetched; empty for a local folder. */
  revision: string;
  /** The source's folder on disk. */
  folder: string;
  /** Matching files, relative to the folder, with `/`, sorted. */
  files: string[];
  /**
   * Calls `parse` with each file's text (no BOM, LF line ends) and collects what it returns.
   * A file that cannot be read or makes `parse` throw is reported and left out.
   */
  parseEach<Parsed>(files: string[], parse: (text: string, file: string) => Parsed): Parsed[];
}

export interface SourceContent {
  pages: Page[];
  records: DataRecord[];
}

/** Turns the files of one source into pages and records. Each dialect has one. */
export type Reader = (input: ReaderInput) => SourceContent | Promise<SourceContent>;
