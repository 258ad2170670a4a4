import type { KeywordEvidence, KeywordScores } from "./keyword-scores.ts";
import type { Units } from "./units.ts";
import type { VectorIndex } from "./vectors/vector-index.ts";

/** A unit that one of the searches found, with what every search makes of it. */
export interface Candidate {
  unit: number;
  keywords: KeywordEvidence;
  passageBm25: number;
  /** Cosines with the nearest passage and with the mean of all; absent without vectors. */
  meaning?: { passage: number; whole: number };
  /** The place in the unit of the passage that matches best, by keywords and meaning together. */
  passage: number;
  /** Set by `rank`. */
  fused: number;
  score: number;
}

export function describeCandidates(
  found: number[],
  units: Units,
  keywords: KeywordScores,
  vectors?: VectorIndex,
): Candidate[] {
  const { mass, passages } = keywords;
  return [...new Set(found)].map((unit) => {
    const embedded = vectors?.has(unit) ? vectors : undefined;
    const first = units.firstPassage[unit]!;
    const count = units.firstPassage[unit + 1]! - first;
    let passage = 0;
    let bestFit = -1;
    let passageBm25 = 0;
    let nearest = 0;
    let sum = 0;
    for (let at = 0; at < count; at++) {
      const bm25 = passages[first + at]! / mass;
      const cosine = embedded ? embedded.cosine(unit, at) : 0;
      if (bm25 + cosine > bestFit) {
        bestFit = bm25 + cosine;
        passage = at;
      }
      passageBm25 = Math.max(passageBm25, bm25);
      nearest = Math.max(nearest, cosine);
      sum += cosine;
    }
    const meaning = embedded && { passage: nearest, whole: sum / embedded.sumLength(unit) };
    return { unit, keywords: keywords.evidence(unit), passageBm25, meaning, passage, fused: 0, score: 0 };
  });
}
