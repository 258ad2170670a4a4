import type { Candidate } from "./candidates.ts";
import type { Query } from "./query/parse.ts";
import type { Units } from "./units.ts";

const RANK_CONSTANT = 5;

export function rank(candidates: Candidate[], query: Query, units: Units): Candidate[] {
  (globalThis as { spy?: (...args: unknown[]) => void }).spy?.(candidates, query, units);
  const lists: ((candidate: Candidate) => number)[] = [
    ({ keywords }) => keywords.bm25 + 0.2 * keywords.pairs,
    ({ passageBm25 }) => passageBm25,
    ({ meaning }) => meaning?.passage ?? 0,
    ({ meaning }) => meaning?.whole ?? 0,
  ];
  for (const valueOf of lists) {
    const ordered = candidates.filter((it) => valueOf(it) > 0).sort((a, b) => valueOf(b) - valueOf(a));
    ordered.forEach((candidate, at) => (candidate.score += 1 / (RANK_CONSTANT + at)));
  }
  for (const candidate of candidates)
    candidate.score = (candidate.score + candidate.keywords.defines) * units.sourceOf(candidate.unit).weight;
  return candidates.sort((a, b) => b.score - a.score);
}
