import Database from "better-sqlite3";
import type { Manifest, SourceInfo } from "../../../shared/src/artifact/format.ts";
import { openArtifact } from "../../../shared/src/artifact/open.ts";
import { UserError } from "../../../shared/src/errors.ts";
import { runIndexer } from "../cli/indexer-process.ts";

export const isPrivate = ({ redistributable, origin }: SourceInfo): boolean => !redistributable || origin === "local";

/** Writes the part of an index that may be published to `copy`. */
export async function writePublicIndex(indexFile: string, copy: string): Promise<void> {
  process.env.SAP_DOCS_INDEX = indexFile;
  if ((await runIndexer(["--public-copy", copy])) !== 0) throw new UserError("No bundle was written.");
  const manifest = manifestOf(copy);
  if (manifest.sources.some(isPrivate)) throw new Error("The public copy still holds a private source");

  // The message of a failed download can quote a private address, or a token in it.
  const failed = manifestOf(indexFile).missing.map(({ id }) => id);
  for (const source of manifest.missing) {
    if (failed.includes(source.id)) source.reason = "the packed index lacked it; `sap-docs index` adds it";
  }
  for (const source of manifest.sources) source.stale &&= "its last update failed";
  const database = new Database(copy);
  database.pragma("secure_delete = ON");
  database.prepare("UPDATE meta SET value = ? WHERE key = 'manifest'").run(JSON.stringify(manifest));
  database.close();
}

function manifestOf(file: string): Manifest {
  const { database, manifest } = openArtifact(file);
  database.close();
  return manifest;
}
