import { analyse, detached, pairTerm, splitTokens } from "../../../shared/src/text/terms.ts";

/** A text as term numbers. */
export interface NumberedText {
  terms: number[];
  compounds: number[];
  /** Its stemmed words, for the phrase table. */
  words: string;
}

/** Numbers the terms of a corpus. There are millions of pairs, so a pair is two numbers and no string. */
export class TermTable {
  readonly tokens = new Map<string, NumberedText & { seen: number }>();
  readonly #ids = new Map<string, number>();
  readonly #terms: string[] = [];
  /** By the first term: the pair's number by the second. */
  readonly #pairs: Map<number, number>[] = [];
  pairCount = 0;

  get termCount(): number {
    return this.#terms.length;
  }

  idOf(term: string): number {
    let id = this.#ids.get(term);
    if (id === undefined) {
      this.#ids.set(term, (id = this.#terms.push(term) - 1));
      this.#pairs.push(NO_PAIRS);
    }
    return id;
  }

  pairIdOf(first: number, second: number): number {
    let id = this.#pairs[first]!.get(second);
    if (id === undefined) {
      if (this.#pairs[first] === NO_PAIRS) this.#pairs[first] = new Map();
      this.#pairs[first]!.set(second, (id = this.pairCount++));
    }
    return id;
  }

  number(text: string): NumberedText {
    const terms: number[] = [];
    const compounds: number[] = [];
    const words: string[] = [];
    for (const token of splitTokens(text)) {
      const known = this.tokens.get(token) ?? this.#learn(token);
      known.seen++;
      for (const term of known.terms) terms.push(term);
      for (const compound of known.compounds) compounds.push(compound);
      words.push(known.words);
    }
    return { terms, compounds, words: words.join(" ") };
  }

  /** Each term, followed by the wanted pairs that start with it: the order of the table's key. */
  *inOrder(isWanted: (pair: number) => boolean): Generator<{ text: string; id: number; isPair: boolean }> {
    for (const text of this.#terms.toSorted()) {
      const id = this.#ids.get(text)!;
      yield { text, id, isPair: false };
      const pairs = [...this.#pairs[id]!].filter(([, pair]) => isWanted(pair));
      yield* pairs
        .map(([second, pair]) => ({ text: pairTerm(text, this.#terms[second]!), id: pair, isPair: true }))
        .sort((a, b) => (a.text < b.text ? -1 : 1));
    }
  }

  #learn(token: string): NumberedText & { seen: number } {
    const { terms, compounds, words } = analyse(token);
    const ids = (list: string[]): number[] => list.map((term) => this.idOf(term));
    const known = { terms: ids(terms), compounds: ids(compounds), words: words.join(" "), seen: 0 };
    this.tokens.set(detached(token), known);
    return known;
  }
}

const NO_PAIRS = new Map<number, number>();
