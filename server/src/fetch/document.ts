import { partOf } from "../tools/paging.ts";

/** What `fetch` returns. */
export interface FetchedDocument {
  id: string;
  title: string;
  url: string;
  /** Markdown. */
  text: string;
  nextOffset?: number;
  /** Of a long page: one line for each section, as `#<slug> <heading>`, indented by level. */
  outline?: string;
  notes?: string[];
  metadata: { source: string } & Record<string, string | number | boolean>;
}

export type WholeDocument = Pick<FetchedDocument, "id" | "title" | "url" | "metadata"> & { markdown: string };

export function documentPart({ id, title, url, markdown, metadata }: WholeDocument, offset: number): FetchedDocument {
  const { text, nextOffset } = partOf(markdown, offset);
  const notes = nextOffset ? [`There is more: call fetch again with this id and offset ${nextOffset}.`] : undefined;
  return { id, title, url, text, nextOffset, notes, metadata: { ...metadata, contentLength: markdown.length } };
}
