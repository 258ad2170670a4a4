import type { Findings, SearchRequest } from "../search/hit.ts";
import type { Call } from "../tools/tool.ts";

let loaded: Promise<typeof import("./ask-and-fuse.ts")> | undefined;

/** Asks the live sources while `offline` runs and fuses all lists into at most `request.k` hits. */
export async function searchWithLiveSources(
  request: SearchRequest,
  offline: Promise<Findings>,
  call: Call,
): Promise<Findings> {
  const started = performance.now();
  // It may fail while the adapters load; it is awaited later.
  offline.catch(() => {});
  const { askAndFuse } = await (loaded ??= import("./ask-and-fuse.ts"));
  return askAndFuse(request, offline, call, started);
}
