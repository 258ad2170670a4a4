import type { Context } from "../context.ts";
import type { Findings, SearchRequest } from "../search/hit.ts";
import type { Call } from "../tools/tool.ts";

export interface LivePage {
  id: string;
  title: string;
  url: string;
  /** The whole page; `fetch` cuts it into parts. */
  markdown: string;
  metadata: { source: string } & Record<string, string | number | boolean>;
}

/** A service that `search` asks beside the index and whose hits `fetch` opens. */
export interface LiveSource {
  id: string;
  /** As named in a note to the caller: "SAP Help". */
  label: string;
  /** Of its list in rank fusion, where the offline list has 1. */
  weight: number;
  /** Whether hits come best first. Otherwise they are ordered by our model. */
  ranked: boolean;
  /** Whether `search` asks it. `--offline` is checked by the caller. */
  enabled(context: Context): boolean;
  /**
   * `call.signal` also ends at the deadline. Failures are thrown as `UserError`, never returned as no hits.
   * A hit with `details.exact` is the very thing that the query names and goes first.
   */
  search(request: SearchRequest, call: Call): Promise<Findings>;
  /** Whether `id`, which may be a URL, is this source's to open. */
  owns(id: string, context: Context): boolean;
  fetch(id: string, call: Call): Promise<LivePage>;
}
