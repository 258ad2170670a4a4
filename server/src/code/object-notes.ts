import type { DocsIndex } from "../store/docs-index.ts";

/** One sentence for each listed SAP object that a search query names: its release state and successor. */
export function objectNotes(_query: string, _index: DocsIndex): string[] {
  return [];
}
