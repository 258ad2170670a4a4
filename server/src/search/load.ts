import type { DocsIndex } from "../store/docs-index.ts";
import { postingsOf } from "./postings.ts";
import { unitsOf } from "./units.ts";
import { vectorIndexOf } from "./vectors/vector-index.ts";

/** Reads all that search keeps in memory. Throws when the index cannot be searched. */
export function loadForSearch(index: DocsIndex): void {
  index.derive(unitsOf);
  index.derive(postingsOf);
  if (index.manifest.modelFingerprint) index.derive(vectorIndexOf);
}
