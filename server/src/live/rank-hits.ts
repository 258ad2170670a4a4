import { LRUCache } from "lru-cache";
import { cosine } from "../../../shared/src/model/vector.ts";
import type { Context, Service } from "../context.ts";
import { queryEmbedder } from "../embed/query-embedder.ts";
import type { Hit } from "../search/hit.ts";
import type { Call } from "../tools/tool.ts";
import { withDeadline } from "./abort.ts";
import type { LiveSource } from "./live-source.ts";
import { coverage, queryWords } from "./query-words.ts";

// Each costs a few milliseconds of the model's one thread.
const MAX_HITS = 10;
const MAX_TEXT = 300;
// Without the model, holding every word of the query counts as this much similarity.
const FULL_COVERAGE = 0.7;

const vectors: Service<LRUCache<string, Float32Array>> = { create: () => new LRUCache({ max: 2000 }) };

/** A source's most promising hits, best first, each with a `similarity` to the query. Takes at most `ms`. */
export async function rankHits(source: LiveSource, hits: Hit[], query: string, call: Call, ms: number): Promise<Hit[]> {
  const byWords = withSimilarity(hits, query);
  const inOrder = <Item extends { similarity: number }>(list: Item[]): Item[] =>
    source.ranked ? list : list.toSorted((a, b) => b.similarity - a.similarity);
  const candidates = inOrder(byWords).slice(0, MAX_HITS);
  if (candidates.length === 0 || call.context.use(queryEmbedder).problem) return candidates;

  const judge = async (signal: AbortSignal): Promise<typeof candidates> => {
    const target = await vectorOf(query, call.context);
    const judged = [];
    // One at a time, so that other callers' queries do not queue behind the whole list.
    for (const hit of candidates) {
      signal.throwIfAborted();
      const vector = await vectorOf(textOf(hit).slice(0, MAX_TEXT), call.context);
      judged.push(target && vector ? { ...hit, similarity: cosine(target, vector) } : hit);
    }
    return inOrder(judged);
  };
  const late = (): Error => new Error("No time is left for the model.");
  return withDeadline({ ms, late, parent: call.signal }, judge).catch(() => candidates);
}

/** Estimates from shared words the `similarity` of hits that the model has not seen. */
export function withSimilarity(hits: Hit[], query: string): (Hit & { similarity: number })[] {
  const words = queryWords(query);
  const estimate = (hit: Hit): number =>
    (FULL_COVERAGE * (coverage(words, hit.title) + 2 * coverage(words, textOf(hit)))) / 3;
  return hits.map((hit) => ({ ...hit, similarity: hit.similarity ?? estimate(hit) }));
}

function textOf({ title, snippet }: Hit): string {
  return `${title}\n${snippet}`;
}

async function vectorOf(text: string, context: Context): Promise<Float32Array | undefined> {
  const cache = context.use(vectors);
  const vector = cache.get(text) ?? (await context.use(queryEmbedder).embed(text));
  cache.set(text, vector);
  return vector;
}
