import { messageOf } from "../../../shared/src/errors.ts";
import type { Context } from "../context.ts";
import { queryEmbedder } from "../embed/query-embedder.ts";
import type { DocsIndex } from "../store/docs-index.ts";
import { indexHolder } from "../store/index-holder.ts";
import { postingsOf } from "./postings.ts";
import { vocabulary } from "./query/vocabulary.ts";
import { unitsOf } from "./units.ts";
import { vectorIndexOf } from "./vectors/vector-index.ts";

/** Loads what the first search would wait for, of this index and of each that replaces it. */
export function warmUp(context: Context): void {
  const load = (index: DocsIndex): void => {
    if (index.manifest.modelFingerprint) {
      void context.use(queryEmbedder).embed("warm up");
      index.derive(vectorIndexOf);
    }
    index.derive(unitsOf);
    index.derive(postingsOf);
  };
  const holder = context.use(indexHolder);
  holder.prepare = load;
  try {
    if (holder.index) load(holder.index);
    context.use(vocabulary);
  } catch (error) {
    context.log.error(messageOf(error));
  }
}
