import type { Findings, SearchRequest } from "../search/hit.ts";
import type { Call } from "../tools/tool.ts";
import { askSource, type Answer } from "./ask-source.ts";
import { fuse } from "./fuse.ts";
import { indexedTwins } from "./indexed-twin.ts";
import { withSimilarity } from "./rank-hits.ts";
import { LONG_QUERY, MAX_LIVE_QUERY, SiteError } from "./site.ts";
import { liveSources } from "./sources.ts";

const MAX_REASON = 240;

export async function askAndFuse(
  request: SearchRequest,
  offline: Promise<Findings>,
  { context, signal }: Call,
  started: number,
): Promise<Findings> {
  const sources = liveSources.filter((source) => source.enabled(context));
  if (sources.length === 0) return offline;
  if (request.query.length > MAX_LIVE_QUERY) {
    const { hits, notes } = await offline;
    return { hits, notes: [...notes, LONG_QUERY] };
  }

  const abandoned = new AbortController();
  const abandon = (): void => abandoned.abort();
  offline.catch(abandon);
  signal.throwIfAborted();
  signal.addEventListener("abort", abandon);
  const asking = sources.map((source) => askSource(source, request, { context, signal: abandoned.signal }, started));
  const answers = await Promise.all(asking);
  signal.removeEventListener("abort", abandon);
  const found = await offline;

  const notes = [...found.notes, ...answers.flatMap((answer) => answer.notes), ...failureNotes(answers)];
  const lists = answers.map(({ source, hits }) => ({ weight: source.weight, hits }));
  if (lists.every(({ hits }) => hits.length === 0)) return { hits: found.hits, notes };
  const indexed = withSimilarity(found.hits, request.query);
  return { hits: fuse(indexed, lists, indexedTwins(indexed, request, context), request.k), notes };
}

/** One sentence for each cause, because with no network all sources fail alike. */
function failureNotes(answers: Answer[]): string[] {
  const labelsByCause = new Map<string, string[]>();
  for (const { source, failure, skipped } of answers) {
    if (!failure) continue;
    const reason = failure instanceof SiteError ? failure.reason : failure.message.replace(/\.$/, "");
    const cause = `${skipped ? "skipped after repeated failures; " : ""}${reason.slice(0, MAX_REASON)}`;
    labelsByCause.set(cause, [...(labelsByCause.get(cause) ?? []), source.label]);
  }
  return [...labelsByCause].map(([cause, labels]) => `${labels.join(", ")} not searched: ${cause}.`);
}
