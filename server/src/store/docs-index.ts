import type Database from "better-sqlite3";
import type { Manifest, SourceInfo } from "../../../shared/src/artifact/format.ts";
import { openArtifact } from "../../../shared/src/artifact/open.ts";
import { UserError } from "../../../shared/src/errors.ts";
import type { Variant } from "../../../shared/src/variant.ts";
import { Records } from "./records.ts";

/** One open docs.sqlite, as one variant sees it. It is never closed: requests may outlive its replacement. */
export class DocsIndex {
  readonly database: Database.Database;
  readonly manifest: Manifest;
  /** Those of the variant being served. */
  readonly sources: SourceInfo[];
  readonly missing: Manifest["missing"];
  readonly records: Records;
  readonly #derived = new Map<unknown, unknown>();

  constructor(file: string, variant: Variant) {
    ({ database: this.database, manifest: this.manifest } = openArtifact(file));
    if (this.manifest.variant === "abap" && variant !== "abap") {
      this.database.close();
      throw new UserError("The index holds only the abap variant. Set MCP_VARIANT=abap, or use a full index.");
    }
    this.sources = this.manifest.sources.filter((source) => source.variants.includes(variant));
    this.missing = this.manifest.missing.filter((source) => source.variants.includes(variant));
    this.records = new Records(this.database, this.sources);
  }

  /** What `compute` makes of this index, computed once. Pass the same function each time. */
  derive<Value>(compute: (index: DocsIndex) => Value): Value {
    if (!this.#derived.has(compute)) this.#derived.set(compute, compute(this));
    return this.#derived.get(compute) as Value;
  }
}
