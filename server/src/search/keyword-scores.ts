import { Posting } from "../../../shared/src/artifact/format.ts";
import { rarity } from "../../../shared/src/text/terms.ts";
import type { Postings } from "./postings.ts";
import type { Query, Term } from "./query/parse.ts";
import { TopRows } from "./top-rows.ts";
import type { UnitRange, Units } from "./units.ts";

/** A name that more sections than this claim defines nothing. */
const MAX_DEFINITIONS = 40;
/** FTS5 would take long over a phrase whose rarest word is in more units than this. */
const MAX_PHRASE_UNITS = 6000;

enum Column {
  Bm25,
  Pairs,
  Covered,
  InTitles,
  InHeading,
  Count,
}

export interface KeywordEvidence {
  bm25: number;
  pairs: number;
  /** Shares of the query, by rarity, that the unit has anywhere and in its titles. */
  covered: number;
  inTitles: number;
  /** The share of the unit's own heading that the query has. */
  headingMatched: number;
  /** The share of the query that is a name which the unit defines. */
  defines: number;
  phrase: number;
}

/** BM25 of every unit and passage for one query. Its arrays are reused from search to search. */
export class KeywordScores {
  readonly passages: Float32Array;
  readonly definitions = new Map<number, number>();
  readonly #units: Units;
  readonly #postings: Postings;
  readonly #table: Float32Array;
  readonly #phrases = new Map<number, number>();
  /** Weighted rarity by typed term, and its sum. */
  readonly #masses = new Map<string, number>();
  #mass = 0;

  constructor(units: Units, postings: Postings) {
    this.#units = units;
    this.#postings = postings;
    this.#table = new Float32Array(units.count * Column.Count);
    this.passages = new Float32Array(units.firstPassage.at(-1)!);
  }

  score(query: Query): void {
    this.#table.fill(0);
    this.passages.fill(0);
    for (const map of [this.definitions, this.#phrases, this.#masses]) map.clear();
    this.#mass = 0;
    for (const term of query.terms) this.#addTerm(term);
    this.#mass ||= 1;
    this.#addNames(query);
    for (const words of query.phrases) {
      if (words.every((word) => !this.#masses.has(word) || this.#postings.unitCount(word) > MAX_PHRASE_UNITS)) continue;
      for (const [unit, score] of this.#postings.withPhrase(words))
        this.#phrases.set(unit, (this.#phrases.get(unit) ?? 0) + score);
    }
  }

  /** The best units in `ranges` by each kind of keyword evidence. */
  bestUnits(ranges: UnitRange[], count: number): number[] {
    const byUnit = new TopRows(count);
    const byPassage = new TopRows(count >> 1);
    const byName = new TopRows(count >> 1);
    const byPhrase = new TopRows(count >> 2);
    const table = this.#table;
    const { passages } = this;
    const { firstPassage } = this.#units;
    for (const [from, to] of ranges) {
      for (let unit = from; unit < to; unit++) {
        const score = table[unit * Column.Count + Column.Bm25]! + 0.2 * table[unit * Column.Count + Column.Pairs]!;
        if (score > byUnit.floor) byUnit.offer(unit, score);
        else if (score < byUnit.floor * 0.5) continue;
        let best = 0;
        for (let at = firstPassage[unit]!; at < firstPassage[unit + 1]!; at++) best = Math.max(best, passages[at]!);
        byPassage.offer(unit, best);
      }
    }
    const inScope = (unit: number): boolean => ranges.some(([from, to]) => unit >= from && unit < to);
    for (const [unit, share] of this.definitions)
      if (inScope(unit)) byName.offer(unit, share * (1 + table[unit * Column.Count]!));
    for (const [unit, score] of this.#phrases) if (score > byPhrase.floor && inScope(unit)) byPhrase.offer(unit, score);
    return [...byUnit.rows, ...byPassage.rows, ...byName.rows, ...byPhrase.rows];
  }

  evidence(unit: number): KeywordEvidence {
    const at = unit * Column.Count;
    const table = this.#table;
    return {
      bm25: table[at + Column.Bm25]! / this.#mass,
      pairs: table[at + Column.Pairs]! / this.#mass,
      covered: Math.min(1, table[at + Column.Covered]! / this.#mass),
      inTitles: Math.min(1, table[at + Column.InTitles]! / this.#mass),
      headingMatched: Math.min(1, table[at + Column.InHeading]! / (this.#units.headingMass[unit]! || 1)),
      defines: this.definitions.get(unit) ?? 0,
      phrase: this.#phrases.get(unit) ?? 0,
    };
  }

  get mass(): number {
    return this.#mass;
  }

  #addTerm({ text, weight, kind, standsFor }: Term): void {
    const lists = this.#postings.get(text);
    let rare = rarity(lists?.units.length ?? 0, this.#units.count);
    if (kind === "word") {
      // An unknown word is part of the question all the same.
      this.#masses.set(text, rare * weight * (lists ? 1 : 0.3));
      this.#mass += this.#masses.get(text)!;
    }
    if (!lists) return;
    // A rare synonym of a common word says no more than that word.
    if (standsFor) rare = Math.min(rare, 1.3 * standsFor.reduce((sum, word) => sum + (this.#masses.get(word) ?? 0), 0));
    const mass = rare * weight;
    if (kind === "pair") return addWeights(this.#table, lists.units, mass, Column.Count, Column.Pairs);
    addToUnits(this.#table, lists.units, mass, kind === "word" ? mass : 0, rare);
    addWeights(this.passages, lists.passages, mass, 1, 0);
  }

  #addNames({ names }: Query): void {
    for (const { term, terms, typedAsCode } of names) {
      const units = this.#postings.get(term)?.units;
      if (!units || units.length > MAX_DEFINITIONS) continue;
      const mass = [...new Set(terms)].reduce((sum, it) => sum + (this.#masses.get(it) ?? 0), 0);
      const share = terms.length > 0 ? Math.min(1, mass / this.#mass) : 1;
      // Plain words are a name only when they are most of the query.
      const strength = typedAsCode ? share : 0.7 * share ** 3;
      for (const posting of units) {
        const unit = posting >>> Posting.RowShift;
        this.definitions.set(unit, Math.max(strength, this.definitions.get(unit) ?? 0));
      }
    }
  }
}

function addWeights(scores: Float32Array, postings: Uint32Array, mass: number, stride: number, column: number): void {
  const step = mass / Posting.WeightMask;
  for (let at = 0; at < postings.length; at++) {
    const posting = postings[at]!;
    scores[(posting >>> Posting.RowShift) * stride + column]! += (posting & Posting.WeightMask) * step;
  }
}

function addToUnits(table: Float32Array, postings: Uint32Array, mass: number, covered: number, rare: number): void {
  const step = mass / Posting.WeightMask;
  for (let at = 0; at < postings.length; at++) {
    const posting = postings[at]!;
    const row = (posting >>> Posting.RowShift) * Column.Count;
    table[row + Column.Bm25]! += (posting & Posting.WeightMask) * step;
    table[row + Column.Covered]! += covered;
    if ((posting & (Posting.InHeading | Posting.InContext)) === 0) continue;
    table[row + Column.InTitles]! += mass;
    if (posting & Posting.InHeading) table[row + Column.InHeading]! += rare;
  }
}
