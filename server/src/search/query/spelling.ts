import { distance } from "fastest-levenshtein";
import type { DocsIndex } from "../../store/docs-index.ts";

/** Corrects words from those that the indexed documentation uses. */
export class Speller {
  readonly #read: (initial: string) => string | undefined;
  readonly #byInitial = new Map<string, [word: string, count: number][]>();

  constructor({ database }: DocsIndex) {
    const select = database.prepare<[string], string>("SELECT counts FROM spellings WHERE initial = ?").pluck();
    this.#read = (initial) => select.get(initial);
  }

  /** The likeliest word meant by this lower-case one, among those that occur at least `minCount` times. */
  correct(typed: string, minCount: number): string | undefined {
    const allowed = typed.length >= 8 ? 2 : 1;
    const letters = sortedLetters(typed);
    let best: string | undefined;
    let bestOdds = 0;
    for (const [word, count] of this.#words(typed[0]!)) {
      if (count < minCount || Math.abs(word.length - typed.length) > allowed) continue;
      let edits = distance(typed, word);
      // Two swapped letters are one slip.
      if (edits === 2 && sortedLetters(word) === letters) edits = 0.8;
      // Leaving a letter out is commoner than adding one.
      const odds = (count * (word.length > typed.length ? 3 : 1)) / 300 ** edits;
      if (edits > 0 && edits <= allowed && odds > bestOdds) [best, bestOdds] = [word, odds];
    }
    return best;
  }

  #words(initial: string): [string, number][] {
    if (!this.#byInitial.has(initial)) this.#byInitial.set(initial, JSON.parse(this.#read(initial) ?? "[]"));
    return this.#byInitial.get(initial)!;
  }
}

function sortedLetters(word: string): string {
  return word.split("").sort().join("");
}

export const spellerOf = (index: DocsIndex): Speller => new Speller(index);
