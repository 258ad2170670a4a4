import { readFileSync } from "node:fs";
import { z } from "zod";
import { messageOf, UserError } from "../../../../shared/src/errors.ts";
import { wordsOf } from "../../../../shared/src/text/terms.ts";
import type { Service } from "../../context.ts";
import builtIn from "./vocabulary.json" with { type: "json" };

const LONGEST_PHRASE = 5;

const texts = z.record(z.string(), z.string()).default({});
const fileSchema = z.strictObject({
  abbreviations: texts,
  synonyms: z.array(z.array(z.string())).default([]),
  german: texts,
  general: z.array(z.string()).default([]),
  products: z.record(z.string(), z.array(z.string())).default({}),
});
type VocabularyFile = z.output<typeof fileSchema>;

export interface Meaning {
  /** What an abbreviation stands for, or the reverse. */
  equals: string[];
  /** Words that documentation may use instead. */
  related: string[];
  products: string[];
  /** It names a product or a kind of answer, which the right page need not spell out. */
  general: boolean;
}

export class Vocabulary {
  /** English by German word, in lower case and with umlauts written out. */
  readonly german = new Map<string, string>();
  readonly #meanings = new Map<string, Meaning>();

  constructor(files: VocabularyFile[]) {
    for (const { abbreviations, synonyms, german, general, products } of files) {
      for (const [short, long] of Object.entries(abbreviations)) {
        this.#meaningOf(short).equals.push(long);
        this.#meaningOf(long).equals.push(short);
      }
      for (const group of synonyms) {
        for (const phrase of group) this.#meaningOf(phrase).related.push(...group.filter((other) => other !== phrase));
      }
      for (const phrase of general) this.#meaningOf(phrase).general = true;
      for (const [word, english] of Object.entries(german)) this.german.set(foldGerman(word), english);
      for (const [product, cues] of Object.entries(products))
        for (const cue of cues) this.#meaningOf(cue).products.push(product);
    }
  }

  /** Each known phrase among these stemmed words. */
  find(words: string[]): (Meaning & { words: string[] })[] {
    const found: (Meaning & { words: string[] })[] = [];
    for (let from = 0; from < words.length; from++) {
      let phrase = "";
      for (let to = from; to < Math.min(words.length, from + LONGEST_PHRASE); to++) {
        const meaning = this.#meanings.get((phrase += to === from ? words[to] : ` ${words[to]}`));
        if (meaning) found.push({ ...meaning, words: words.slice(from, to + 1) });
      }
    }
    return found;
  }

  #meaningOf(phrase: string): Meaning {
    const key = wordsOf(phrase.toLowerCase()).join(" ");
    if (!this.#meanings.has(key)) this.#meanings.set(key, { equals: [], related: [], products: [], general: false });
    return this.#meanings.get(key)!;
  }
}

export function foldGerman(word: string): string {
  return word.toLowerCase().replace(/[äöüß]/g, (letter) => ({ ä: "ae", ö: "oe", ü: "ue" })[letter] ?? "ss");
}

function readVocabulary(file: string): VocabularyFile {
  try {
    return fileSchema.parse(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file))));
  } catch (error) {
    const cause =
      error instanceof z.ZodError
        ? z.prettifyError(error)
        : ((error as NodeJS.ErrnoException).code ?? messageOf(error));
    throw new UserError(`The file in SAP_DOCS_VOCABULARY cannot be used: ${cause}`);
  }
}

export const vocabulary: Service<Vocabulary> = {
  create: ({ settings: { vocabularyFile } }) =>
    new Vocabulary([builtIn, ...(vocabularyFile ? [readVocabulary(vocabularyFile)] : [])]),
};
