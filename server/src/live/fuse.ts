import type { Hit } from "../search/hit.ts";

const RANK_CONSTANT = 5;
const GOOD_SIMILARITY = 0.55;
const RELATED_SIMILARITY = 0.4;
const UNRELATED_SIMILARITY = 0.15;
const WEAK_FACTOR = 0.5;
const ONLY_GOOD_FACTOR = 1.5;

export interface LiveList {
  weight: number;
  /** Best first. */
  hits: Hit[];
}

/** The hit of the index that a live hit stands for, if there is one. */
export type IndexedTwin = (live: Hit) => Hit | undefined;

const share = (rank: number): number => 1 / (RANK_CONSTANT + rank + 1);
const isExact = (hit: Hit): boolean => Boolean(hit.details?.exact);
const isGood = (hit: Hit): boolean => isExact(hit) || (hit.similarity ?? 0) >= GOOD_SIMILARITY;

/**
 * Weighted reciprocal rank, with two rules on top: no other live hit passes an exact hit, and a weak live hit stays
 * below every good offline one. A live hit adds its share to its twin instead of taking a place.
 */
export function fuse(offline: Hit[], lists: LiveList[], twinOf: IndexedTwin, k: number): Hit[] {
  const fused = new Map(offline.map((hit, rank) => [hit.id, { ...hit, score: share(rank) }]));
  const lastGood = offline.findLastIndex(isGood);
  const bestOffline = Math.max(0, ...offline.map((hit) => hit.similarity ?? 0));
  const weakCeiling = lastGood < 0 ? Infinity : share(lastGood + 0.5);

  for (const { weight, hits } of lists) {
    const counted = new Set<string>();
    for (const [rank, live] of hits.entries()) {
      const hit = twinOf(live) ?? live;
      if (counted.has(hit.id)) continue;
      counted.add(hit.id);
      const score = weight * share(rank);
      const known = fused.get(hit.id);
      const similarity = live.similarity ?? 0;
      if (known) known.score += isGood(live) ? score : score * WEAK_FACTOR;
      else if (isGood(live)) fused.set(hit.id, { ...hit, score: lastGood < 0 ? score * ONLY_GOOD_FACTOR : score });
      else if (similarity >= UNRELATED_SIMILARITY) {
        const factor = similarity > Math.max(bestOffline, RELATED_SIMILARITY) ? 1 : WEAK_FACTOR;
        fused.set(hit.id, { ...hit, score: Math.min(weakCeiling, score * factor) });
      }
    }
  }
  const liveExact = lists.flatMap(({ hits }) => hits.filter(isExact));
  const leaders = [...liveExact, ...offline.slice(0, offline.findIndex(isExact) + 1)];
  for (const [rank, { id }] of leaders.entries()) {
    const hit = fused.get(id);
    if (hit) hit.score = 1 + share(rank);
  }
  return [...fused.values()].sort((a, b) => b.score - a.score).slice(0, k);
}
