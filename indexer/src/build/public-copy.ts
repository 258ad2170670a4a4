import { existsSync, rmSync } from "node:fs";
import { Shelf } from "../../../shared/src/artifact/shelf.ts";
import { UserError } from "../../../shared/src/errors.ts";
import { dataFolder, expandPath } from "../../../shared/src/locations.ts";
import type { Variant } from "../../../shared/src/variant.ts";
import { IndexWriter } from "../write/index-writer.ts";
import { PreviousIndex } from "./previous-index.ts";

const WITHHELD = "its licence does not allow redistribution; `sap-docs index` adds it";

/** Indexes the redistributable sources anew, so that no word of the others stays in postings or spellings. */
export async function writePublicCopy(target: string, variant: Variant, env: NodeJS.ProcessEnv): Promise<void> {
  const file = env.SAP_DOCS_INDEX ? expandPath(env.SAP_DOCS_INDEX) : new Shelf(dataFolder(env), variant).currentFile;
  if (!file) throw new UserError("There is no index yet. Build one with `sap-docs index`.");
  if (existsSync(target)) throw new UserError(`${target} already exists.`);
  const previous = new PreviousIndex(file);
  const { sources, missing, modelFingerprint } = previous.manifest;
  if (!sources.some((source) => source.redistributable))
    throw new UserError("The index has no redistributable source.");

  const writer = new IndexWriter(target);
  try {
    for (const { id, redistributable } of sources) if (redistributable) writer.add(previous.source(id)!);
    await writer.finishText();
    if (modelFingerprint) writer.addVectors(previous.vectors());
    const withheld = sources.filter((source) => !source.redistributable);
    writer.seal(previous.manifest.variant, [
      ...missing,
      ...withheld.map(({ id, variants }) => ({ id, variants, reason: WITHHELD })),
    ]);
    writer.close();
  } catch (error) {
    writer.close();
    rmSync(target);
    throw error;
  }
}
