import type { KeywordEvidence, KeywordScores } from "./keyword-scores.ts";
import type { Units } from "./units.ts";
import type { VectorIndex } from "./vectors/vector-index.ts";

/** A unit that one of the searches found, with what every search makes of it. */
export interface Candidate {
  unit: number;
  keywords: KeywordEvidence;
  passageBm25: number;
  /** Cosines with the nearest passage, the heading and the whole unit; absent without vectors. */
  meaning?: { passage: number; heading: number; whole: number };
  /** The place in the unit of the passage that matches best. */
  passage: number;
  /** How well that passage matches by keywords and meaning together. */
  passageFit: number;
  score: number;
}

export function describeCandidates(
  found: number[],
  units: Units,
  keywords: KeywordScores,
  vectors?: VectorIndex,
): Candidate[] {
  return [...new Set(found)].map((unit) => {
    const closeness = vectors?.closeness(unit);
    const first = units.firstPassage[unit]!;
    let [passage, passageFit, passageBm25, nearest] = [0, -1, 0, 0];
    for (let at = 0; at < units.firstPassage[unit + 1]! - first; at++) {
      const bm25 = keywords.passages[first + at]! / keywords.mass;
      const cosine = closeness?.passages[at] ?? 0;
      if (bm25 + cosine > passageFit) [passage, passageFit] = [at, bm25 + cosine];
      passageBm25 = Math.max(passageBm25, bm25);
      nearest = Math.max(nearest, cosine);
    }
    const meaning = closeness && { passage: nearest, heading: closeness.heading, whole: closeness.whole };
    return { unit, keywords: keywords.evidence(unit), passageBm25, meaning, passage, passageFit, score: 0 };
  });
}
