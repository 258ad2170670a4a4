import { termsOf } from "../../../shared/src/text/terms.ts";

const MAX_TERMS = 24;
const MAX_SCANNED_CHARACTERS = 4000;

/** Cuts texts down to the stretch that has most of a query's words. */
export function excerpter(query: string): (text: string, maxLength: number) => string {
  // Stems are searched as they are, less a last letter that stemming may have changed.
  const stems = [...new Set(termsOf(query.slice(0, 600)))]
    .filter((term) => term.length > 1)
    .slice(0, MAX_TERMS)
    .map((term) => (term.length > 4 ? term.replace(/i$/, "") : term));
  return (whole, maxLength) => {
    const text = whole
      .slice(0, MAX_SCANNED_CHARACTERS)
      .replace(/\s{2,}/g, (gap) => (gap.includes("\n") ? "\n" : " "))
      .trim();
    if (text.length <= maxLength) return text;
    if (maxLength < 20) return "";
    const start = bestStart(text, stems, maxLength - 2);
    const window = text.slice(start, start + maxLength - 2);
    if (start + window.length === text.length) return `…${window}`;
    const gap = Math.max(window.lastIndexOf(" "), window.lastIndexOf("\n"));
    return `${start > 0 ? "…" : ""}${gap > window.length / 2 ? window.slice(0, gap) : window.replace(/[\ud800-\udbff]$/, "")}…`;
  };
}

export function excerpt(text: string, query: string, maxLength: number): string {
  return excerpter(query)(text, maxLength);
}

/** The earliest start of a sentence or line from which `length` characters have the most stems. */
function bestStart(text: string, stems: string[], length: number): number {
  const lower = text.toLowerCase();
  const next = stems.map((stem) => lower.indexOf(stem));
  const boundary = /\n|[.:;] /g;
  let [best, bestWorth] = [0, -1];
  for (let start = 0; ; start = boundary.lastIndex) {
    let worth = 0;
    for (let at = 0; at < stems.length; at++) {
      if (next[at]! >= 0 && next[at]! < start) next[at] = lower.indexOf(stems[at]!, start);
      // A word at the very end would be shown without what is said about it.
      if (next[at]! >= 0 && next[at]! < start + length * 0.75) worth += stems[at]!.length;
    }
    if (worth > bestWorth) [best, bestWorth] = [start, worth];
    if (start + length * 0.75 >= text.length || !boundary.test(text)) return best;
  }
}
