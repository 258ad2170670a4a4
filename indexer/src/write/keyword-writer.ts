import type Database from "better-sqlite3";
import { writeArray } from "../../../shared/src/artifact/arrays.ts";
import { POSTING } from "../../../shared/src/artifact/format.ts";
import type { Page } from "../../../shared/src/page.ts";
import { analyse, nameTerm, pairTerm, rarity, splitTokens } from "../../../shared/src/text/terms.ts";
import { InvertedIndex } from "./inverted-index.ts";
import { writeSpellings } from "./spellings.ts";
import type { Unit } from "./units.ts";

/** What one occurrence counts for, where the body has 1. */
const COUNTS = { heading: 4, context: 1, siteTrail: 0.4, subheading: 2, link: 1, name: 2, passageTitles: 1 };

interface KnownToken {
  terms: number[];
  compounds: number[];
  words: string;
  seen: number;
}

interface Analysed {
  terms: number[];
  compounds: number[];
  pairs: number[];
  words: string;
}

/** Everything that keyword search reads: postings of units and passages, the phrase table and the spellings. */
export class KeywordWriter {
  readonly #database: Database.Database;
  readonly #insertPhrases: Database.Statement;
  readonly #termIds = new Map<string, number>();
  readonly #terms: string[] = [];
  readonly #tokens = new Map<string, KnownToken>();
  readonly #units = new InvertedIndex(0.6);
  readonly #passages = new InvertedIndex(0.4);
  readonly #unitWords: number[] = [];

  constructor(database: Database.Database) {
    this.#database = database;
    this.#insertPhrases = database.prepare("INSERT INTO phrases (rowid, words) VALUES (?, ?)");
  }

  add(page: Page, unit: Unit): void {
    const heading = this.#addTitle(unit.heading, COUNTS.heading, POSTING.inHeading);
    for (const title of unit.context) this.#addTitle(title, COUNTS.context, POSTING.inContext);
    this.#addTitle(page.trail.slice(-3).join(" "), COUNTS.siteTrail, POSTING.inContext);
    const stream = [heading.words];
    let length = 0;
    for (const section of unit.sections) {
      if (section !== unit.sections[0]) stream.push(this.#addBody(this.#analyse(section.heading), COUNTS.subheading));
      for (const { text, count } of section.inbound)
        this.#addTitle(text, (COUNTS.link * Math.min(2, 1 + Math.log10(count))) / Math.sqrt(section.inbound.length), 0);
      for (const name of section.names) {
        this.#units.add(this.#idOf(nameTerm(name)), 0, COUNTS.name);
        for (const compound of this.#analyse(name).compounds) this.#units.add(compound, COUNTS.name);
      }
      const titles = this.#analyse([page.title, ...section.trail].join(" "));
      for (const passage of section.passages) {
        const body = this.#analyse(passage);
        stream.push(this.#addBody(body, 1));
        this.#addPassage(titles, body);
        length += body.terms.length;
      }
    }
    this.#insertPhrases.run(this.#units.rows, stream.join(" "));
    this.#unitWords.push(length);
    this.#units.endRow(length);
  }

  finish(): void {
    const unitsOf = this.#units.invert(this.#terms.length);
    const passagesOf = this.#passages.invert(this.#terms.length);
    const headingMass = new Float32Array(this.#units.rows);
    const insert = this.#database.prepare("INSERT INTO postings VALUES (?, ?, ?)");
    // A pair that occurs once, and in no heading, adds nothing to its two words.
    const kept = this.#terms.filter((term, id) => {
      if (!term.includes(" ")) return true;
      const units = unitsOf(id);
      return units.length > 1 || units[0]! & POSTING.inHeading;
    });
    for (const term of kept.sort()) {
      const id = this.#termIds.get(term)!;
      const units = unitsOf(id);
      insert.run(term, units, passagesOf(id));
      if (term.includes(" ")) continue;
      const mass = rarity(units.length, this.#units.rows);
      for (const posting of units) if (posting & POSTING.inHeading) headingMass[posting >>> POSTING.rowShift]! += mass;
    }
    writeArray(this.#database, "unitHeadingMass", headingMass);
    writeArray(this.#database, "unitWords", Uint32Array.from(this.#unitWords));
    writeSpellings(this.#database, this.#tokens);
    this.#database.exec("INSERT INTO phrases (phrases) VALUES ('optimize')");
  }

  #addTitle(text: string, count: number, flags: number): Analysed {
    const title = this.#analyse(text);
    for (const terms of [title.terms, title.compounds, title.pairs]) {
      for (const term of terms) this.#units.add(term, 0, count, flags);
    }
    return title;
  }

  #addBody(body: Analysed, count: number): string {
    for (const terms of [body.terms, body.compounds, body.pairs])
      for (const term of terms) this.#units.add(term, count);
    return body.words;
  }

  #addPassage(titles: Analysed, body: Analysed): void {
    for (const terms of [titles.terms, titles.compounds])
      for (const term of terms) this.#passages.add(term, 0, COUNTS.passageTitles);
    for (const terms of [body.terms, body.compounds]) for (const term of terms) this.#passages.add(term, 1);
    this.#passages.endRow(body.terms.length);
  }

  #analyse(text: string): Analysed {
    const terms: number[] = [];
    const compounds: number[] = [];
    const words: string[] = [];
    for (const token of splitTokens(text)) {
      const known = this.#tokens.get(token) ?? this.#learn(token);
      known.seen++;
      for (const term of known.terms) terms.push(term);
      for (const compound of known.compounds) compounds.push(compound);
      words.push(known.words);
    }
    const pairs: number[] = [];
    for (let at = 1; at < terms.length; at++) {
      pairs.push(this.#idOf(pairTerm(this.#terms[terms[at - 1]!]!, this.#terms[terms[at]!]!)));
    }
    return { terms, compounds, pairs, words: words.join(" ") };
  }

  #learn(token: string): KnownToken {
    const { terms, compounds, words } = analyse(token);
    const ids = (list: string[]): number[] => list.map((term) => this.#idOf(term));
    const known = { terms: ids(terms), compounds: ids(compounds), words: words.join(" "), seen: 0 };
    this.#tokens.set(token, known);
    return known;
  }

  #idOf(term: string): number {
    let id = this.#termIds.get(term);
    if (id === undefined) this.#termIds.set(term, (id = this.#terms.push(term) - 1));
    return id;
  }
}
