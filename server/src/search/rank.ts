import type { Candidate } from "./candidates.ts";
import { weigh } from "./evidence.ts";
import type { Query } from "./query/parse.ts";
import type { Units } from "./units.ts";

// The customary 60 flattens the top of lists this short.
const RANK_CONSTANT = 5;

const LISTS: ((candidate: Candidate) => number)[] = [
  ({ keywords }) => keywords.bm25 + 0.2 * keywords.pairs,
  ({ passageBm25 }) => passageBm25,
  ({ meaning }) => meaning?.passage ?? 0,
  ({ meaning }) => meaning?.whole ?? 0,
];

/** Scores and orders the candidates: the best has 1. */
export function rank(candidates: Candidate[], query: Query, units: Units): Candidate[] {
  fuse(candidates);
  let best = 0;
  for (const candidate of candidates) {
    candidate.score = Math.exp(weigh(candidate, query, units)) * units.sourceOf(candidate.unit).weight;
    best = Math.max(best, candidate.score);
  }
  for (const candidate of candidates) candidate.score /= best;
  return candidates.sort((a, b) => b.score - a.score);
}

/** Reciprocal rank fusion; first place in every list gives 1. */
function fuse(candidates: Candidate[]): void {
  const values = new Float32Array(candidates.length);
  for (const valueOf of LISTS) {
    for (let at = 0; at < values.length; at++) values[at] = valueOf(candidates[at]!);
    const ascending = values.toSorted();
    for (let at = 0; at < values.length; at++) {
      const place = values.length - 1 - ascending.lastIndexOf(values[at]!);
      if (values[at]! > 0) candidates[at]!.fused += RANK_CONSTANT / (RANK_CONSTANT + place) / LISTS.length;
    }
  }
}
