import { stemmer } from "stemmer";
import { STOP_WORDS } from "./stop-words.ts";

/** A word, or an identifier with its sigil and inner punctuation: `@UI.lineItem`, `cl_a=>get`, `/DMO/FLIGHT`. */
const TOKEN = /(?:[@%]|\$\$?)?[\p{L}\p{N}_]{1,80}(?:(?:[./#:~-]|=>|->|::)[\p{L}\p{N}_]{1,80}){0,9}/gu;
const CAMEL_BOUNDARY = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2}|\p{N})(?=\p{Lu}\p{Ll})/u;
const MEMO_SIZE = 50_000;

export interface Token {
  /** Its words in order, stemmed, stop words included. Phrases are made of these. */
  words: string[];
  /** `words` less the stop words. */
  terms: string[];
  /** Terms for the identifier's joined pieces, which tell `sy-tabix` from a text that has both words. */
  compounds: string[];
}

export function splitTokens(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function replaceTokens(text: string, replace: (token: string) => string): string {
  return text.replace(TOKEN, replace);
}

/** A copy to keep: a slice would keep its whole text alive. */
export function detached(token: string): string {
  return Buffer.from(token).toString();
}

const memo = new Map<string, Token>();

/** The one analysis of both documents and queries. */
export function analyse(token: string): Token {
  let analysed = memo.get(token);
  if (!analysed) {
    if (memo.size === MEMO_SIZE) memo.clear();
    const copy = detached(token);
    memo.set(copy, (analysed = analyseAnew(copy)));
  }
  return analysed;
}

function analyseAnew(token: string): Token {
  const segments = token
    .split(/[^\p{L}\p{N}_]+/u)
    .map((segment) => segment.split("_").flatMap((piece) => (piece ? piece.split(CAMEL_BOUNDARY) : [])))
    .filter((pieces) => pieces.length > 0)
    .map((pieces) => pieces.map((piece) => piece.toLowerCase()));
  const joined = segments.map((pieces) => pieces.join(""));
  const compounds = [
    ...joined.filter((_, at) => segments[at]!.length > 1),
    ...joined.slice(1).map((segment, at) => joined[at] + segment),
    ...(joined.length > 2 ? [joined.join("")] : []),
    ...(/^[%$]/.test(token) && joined[0] ? [token[0] + joined[0]] : []),
  ];
  const plain = segments.flat();
  return {
    words: plain.map(stem),
    terms: plain.filter((word) => !STOP_WORDS.has(word)).map(stem),
    compounds: [...new Set(compounds.map(stem))],
  };
}

// Stemming would merge short abbreviations: CDS and CD, IAS and IA.
export function stem(word: string): string {
  return word.length > 3 ? stemmer(word) : word;
}

export function termsOf(text: string): string[] {
  return splitTokens(text).flatMap((token) => {
    const { terms, compounds } = analyse(token);
    return [...terms, ...compounds];
  });
}

export function wordsOf(text: string): string[] {
  return splitTokens(text).flatMap((token) => analyse(token).words);
}

/** The term for two terms that follow each other, stop words aside. */
export function pairTerm(first: string, second: string): string {
  return `${first} ${second}`;
}

/** The term that only a name's definition has. `sap/m/Table` and `sap.m.table` give the same. */
export function nameTerm(name: string): string {
  const pieces = name.toLowerCase().match(/[%$]*[\p{L}\p{N}_]+/gu) ?? [];
  return `=${pieces.join(".")}`;
}

/** BM25's inverse document frequency. */
export function rarity(matching: number, total: number): number {
  return Math.log(1 + (total - matching + 0.5) / (matching + 0.5));
}
