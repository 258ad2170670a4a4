import { STOP_WORDS } from "../../../../shared/src/text/stop-words.ts";
import { replaceTokens, stem } from "../../../../shared/src/text/terms.ts";
import { GERMAN_STOP_WORDS, translateGerman } from "./german.ts";
import { foldGerman, type Vocabulary } from "./vocabulary.ts";

/** A word in fewer units than this may be a misspelling that the documentation shares. */
const SELDOM = 3;

export interface Dictionaries {
  vocabulary: Vocabulary;
  unitCount(term: string): number;
  correct(word: string, minCount: number): string | undefined;
  isEnglish(word: string): boolean;
}

/** The query in correctly spelt English. Identifiers stay as typed. */
export function rewrite(query: string, dictionaries: Dictionaries): string {
  const seldom = new Set<string>();
  let german = false;
  const translated = replaceWords(query, (typed) => {
    const word = typed.toLowerCase();
    const foreign =
      !STOP_WORDS.has(word) && dictionaries.unitCount(stem(word)) < SELDOM && !dictionaries.isEnglish(word);
    if (foreign) seldom.add(typed);
    const english = translateGerman(word, dictionaries.vocabulary.german, foreign);
    german ||= english !== undefined;
    return english ?? typed;
  });
  if (german) {
    const english = replaceWords(translated, (word) => (GERMAN_STOP_WORDS.has(foldGerman(word)) ? "" : word));
    return english.replace(/ {2,}/g, " ").trim();
  }
  return seldom.size === 0
    ? query
    : replaceWords(query, (word) => (seldom.has(word) && respell(word, dictionaries)) || word);
}

/** Words joined by hyphens count as words. */
function replaceWords(text: string, replace: (word: string) => string): string {
  return replaceTokens(text, (token) => (/^[\p{L}-]+$/u.test(token) ? token.split("-").map(replace).join("-") : token));
}

function respell(typed: string, { vocabulary, unitCount, correct }: Dictionaries): string | undefined {
  // Short capitals are an abbreviation, and capitals inside a word make it a name.
  if (!/^([A-Za-z][a-z]{3,29}|[A-Z]{6,30})$/.test(typed)) return undefined;
  const word = typed.toLowerCase();
  if (vocabulary.find([stem(word)]).length > 0) return undefined;
  // A word that the documentation has, however seldom, gives way only to a common one.
  const meant = correct(word, unitCount(stem(word)) > 0 ? 200 : 5);
  return meant && (typed === typed.toUpperCase() ? meant.toUpperCase() : meant);
}
