import type Database from "better-sqlite3";
import { writeArray } from "../../../shared/src/artifact/arrays.ts";
import { Posting } from "../../../shared/src/artifact/format.ts";
import type { Page, Section } from "../../../shared/src/page.ts";
import { nameTerm, rarity } from "../../../shared/src/text/terms.ts";
import { InvertedIndex } from "./inverted-index.ts";
import { writeSpellings } from "./spellings.ts";
import { TermTable, type NumberedText } from "./term-table.ts";
import type { Unit } from "./units.ts";

/** What one occurrence counts for, where the body has 1. */
const COUNTS = { heading: 4, context: 1, place: 0.4, subheading: 2, link: 1, name: 2, passageTitles: 1 };
const NO_POSTINGS = Buffer.alloc(0);

/** Everything that keyword search reads: postings of units and passages, the phrase table and the spellings. */
export class KeywordWriter {
  readonly #database: Database.Database;
  readonly #insertPhrases: Database.Statement;
  readonly #terms = new TermTable();
  readonly #units = new InvertedIndex(0.6);
  readonly #unitPairs = new InvertedIndex(0.6);
  readonly #passages = new InvertedIndex(0.4);
  readonly #unitWords: number[] = [];

  constructor(database: Database.Database) {
    this.#database = database;
    this.#insertPhrases = database.prepare("INSERT INTO phrases (rowid, words) VALUES (?, ?)");
  }

  /** `place` is where the page stands in its site. */
  add(page: Page, unit: Unit, place: string[]): void {
    const stream = [this.#addTitle(unit.heading, COUNTS.heading, Posting.InHeading)];
    for (const title of unit.context) this.#addTitle(title, COUNTS.context, Posting.InContext);
    for (const title of place) this.#addTitle(title, COUNTS.place, Posting.InContext);
    let length = 0;
    for (const section of unit.sections) {
      if (section !== unit.sections[0])
        stream.push(this.#addToUnit(this.#terms.number(section.heading), COUNTS.subheading, 0, 0));
      this.#addLabels(section);
      const titles = this.#terms.number([page.title, ...section.trail].join(" "));
      for (const passage of section.passages) {
        const body = this.#terms.number(passage);
        stream.push(this.#addToUnit(body, 1, 0, 0));
        this.#addPassage(titles, body);
        length += body.terms.length;
      }
    }
    this.#insertPhrases.run(this.#units.rows, stream.join(" "));
    this.#unitWords.push(length);
    this.#units.endRow(length);
    this.#unitPairs.endRow(length);
  }

  finish(): void {
    const unitsOf = this.#units.invert(this.#terms.termCount);
    const passagesOf = this.#passages.invert(this.#terms.termCount);
    const unitsOfPair = this.#unitPairs.invert(this.#terms.pairCount);
    // A pair that occurs once, and in no heading, adds nothing to its two words.
    const isWanted = (pair: number): boolean => {
      const units = unitsOfPair(pair);
      return units.length > 1 || (units[0]! & Posting.InHeading) !== 0;
    };
    const headingMass = new Float32Array(this.#units.rows);
    const insert = this.#database.prepare("INSERT INTO postings VALUES (?, ?, ?)");
    for (const { text, id, isPair } of this.#terms.inOrder(isWanted)) {
      const units = (isPair ? unitsOfPair : unitsOf)(id);
      if (units.length > 0) insert.run(text, units, isPair ? NO_POSTINGS : passagesOf(id));
      if (isPair) continue;
      const mass = rarity(units.length, this.#units.rows);
      for (const posting of units) if (posting & Posting.InHeading) headingMass[posting >>> Posting.RowShift]! += mass;
    }
    writeArray(this.#database, "unitHeadingMass", headingMass);
    writeArray(this.#database, "unitWords", Uint32Array.from(this.#unitWords));
    writeSpellings(this.#database, this.#terms.tokens);
    this.#database.exec("INSERT INTO phrases (phrases) VALUES ('optimize')");
  }

  /** What a section is called elsewhere: the texts of links to it, and the names that it defines. */
  #addLabels({ inbound, names }: Section): void {
    const links = inbound.reduce((sum, { count }) => sum + count, 0);
    // A text that few of many links use is more likely a stray word than a name for the section.
    for (const { text, count } of inbound) this.#addTitle(text, COUNTS.link * Math.min(2, count / Math.sqrt(links)), 0);
    for (const name of names) {
      this.#units.add(this.#terms.idOf(nameTerm(name)), 0, COUNTS.name);
      for (const compound of this.#terms.number(name).compounds) this.#units.add(compound, COUNTS.name);
    }
  }

  #addTitle(text: string, count: number, flags: number): string {
    return this.#addToUnit(this.#terms.number(text), 0, count, flags);
  }

  #addToUnit({ terms, compounds, words }: NumberedText, count: number, titleCount: number, flags: number): string {
    for (let at = 0; at < terms.length; at++) {
      this.#units.add(terms[at]!, count, titleCount, flags);
      if (at > 0) this.#unitPairs.add(this.#terms.pairIdOf(terms[at - 1]!, terms[at]!), count, titleCount, flags);
    }
    for (const compound of compounds) this.#units.add(compound, count, titleCount, flags);
    return words;
  }

  #addPassage(titles: NumberedText, body: NumberedText): void {
    for (const terms of [titles.terms, titles.compounds])
      for (const term of terms) this.#passages.add(term, 0, COUNTS.passageTitles);
    for (const terms of [body.terms, body.compounds]) for (const term of terms) this.#passages.add(term, 1);
    this.#passages.endRow(body.terms.length);
  }
}
