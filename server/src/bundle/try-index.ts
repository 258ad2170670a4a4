import type { Manifest } from "../../../shared/src/artifact/format.ts";
import { messageOf } from "../../../shared/src/errors.ts";
import type { Variant } from "../../../shared/src/variant.ts";
import { loadForSearch } from "../search/load.ts";
import { DocsIndex } from "../store/docs-index.ts";
import { refusal } from "./listing.ts";

/** Loads an index as a server would. A running server would keep its old one, but the next to start would have none. */
export function tryIndex(file: string, variant: Variant): Manifest {
  let index: DocsIndex | undefined;
  try {
    index = new DocsIndex(file, variant);
    loadForSearch(index);
    return index.manifest;
  } catch (error) {
    throw refusal(`its index cannot be served (${messageOf(error)})`);
  } finally {
    index?.database.close();
  }
}
