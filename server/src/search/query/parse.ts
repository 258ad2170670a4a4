import type { PageRole } from "../../../../shared/src/page.ts";
import { facetsOf } from "../../../../shared/src/text/facets.ts";
import { STOP_WORDS } from "../../../../shared/src/text/stop-words.ts";
import { analyse, nameTerm, pairTerm, splitTokens, stem, termsOf, wordsOf } from "../../../../shared/src/text/terms.ts";
import type { Vocabulary } from "./vocabulary.ts";

const MAX_TOKENS = 32;
const LONGEST_NAME = 5;
const TOPIC_TOKENS = 3;
const SENTENCE_TOKENS = 9;
/** Against 1 for a word as typed: a part of an identifier, two words as one, and the vocabulary's kinds. */
const WEIGHTS = { part: 0.6, joined: 0.3, general: 0.35, equal: 0.7, related: 0.4 };

export interface Term {
  text: string;
  weight: number;
  /** `word` is one that the user typed; only those count toward how much of the query a unit covers. */
  kind: "word" | "pair" | "other";
  /** The typed words that this one stands in for. */
  standsFor?: string[];
}

/** Something in the query that may be the name of a statement, class, annotation or the like. */
export interface NameGuess {
  term: string;
  /** The query's terms that it is made of. */
  terms: string[];
  /** Whether it is written as code is: with capitals or punctuation. */
  typedAsCode: boolean;
}

export interface Query {
  terms: Term[];
  names: NameGuess[];
  /** Stemmed words that should stand in a row. */
  phrases: string[][];
  products: Set<string>;
  facets: number;
  /** Kinds of page that the query asks for. */
  roles: Set<PageRole>;
  /** From 1 for a few words, which name a topic, to 0 for a sentence, which describes a problem. */
  brevity: number;
}

const ROLE_CUES: [PageRole, RegExp][] = [
  ["example", /\b(examples?|samples?|demos?|snippets?)\b/i],
  ["tutorial", /\b(tutorials?|walkthrough|exercises?|step.by.step|getting started)\b/i],
  [
    "news",
    /\b(what'?s new|what is new|new (in|features?)|news|release notes?|changelog|changes in|since (which )?(release|version)|(which|what) (release|version))\b/i,
  ],
  ["obsolete", /\b(obsolete|deprecated|legacy|outdated)\b/i],
  ["glossary", /\b(glossary|meaning|stands? for|what does \S+ mean)\b/i],
  ["short-reference", /\b(short|quick) reference\b/i],
  ["overview", /\b(overview|introduction)\b/i],
  [
    "rule",
    /\b(should|clean (abap|code)|best practices?|guidelines?|style ?guides?|prefer|avoid|recommend\w*|conventions?|(good|bad) (practice|style|idea)|is it (ok|okay|better))\b/i,
  ],
];

export function parseQuery(
  text: string,
  vocabulary: Vocabulary,
  declaredName: (name: string) => string | undefined,
): Query {
  const tokens = splitTokens(text).slice(0, MAX_TOKENS);
  const meanings = vocabulary.find(tokens.flatMap((token) => analyse(token).words));
  const general = new Set(meanings.flatMap((meaning) => (meaning.general ? meaning.words : [])));
  const terms = new Map<string, Term>();
  const add = (term: string, weight: number, kind: Term["kind"], standsFor?: string[]): void => {
    if (!terms.has(term)) terms.set(term, { text: term, weight, kind, standsFor });
  };

  for (const token of tokens) {
    const { terms: parts, compounds } = analyse(token);
    for (const part of parts)
      add(part, compounds.length > 0 ? WEIGHTS.part : general.has(part) ? WEIGHTS.general : 1, "word");
    for (const compound of compounds) add(compound, 1 / Math.sqrt(compounds.length), "word");
  }
  const inOrder = tokens.flatMap((token) => analyse(token).terms);
  for (let at = 1; at < inOrder.length; at++) {
    const [first, second] = [inOrder[at - 1]!, inOrder[at]!];
    add(pairTerm(first, second), general.has(first) || general.has(second) ? WEIGHTS.general : 1, "pair");
  }
  // "value help" also finds ValueHelp and value-help.
  for (let at = 1; at < tokens.length; at++) {
    const joined = `${tokens[at - 1]}${tokens[at]}`.toLowerCase();
    if (/^[a-z0-9]{6,}$/.test(joined) && !STOP_WORDS.has(tokens[at - 1]!.toLowerCase()))
      add(stem(joined), WEIGHTS.joined, "other");
  }
  for (const { words, equals, related } of meanings) {
    for (const [phrases, weight] of [
      [equals, WEIGHTS.equal],
      [related, WEIGHTS.related],
    ] as const) {
      for (const phrase of phrases) {
        const own = termsOf(phrase.toLowerCase());
        const inPairs = own.slice(1).map((term, at) => pairTerm(own[at]!, term));
        for (const term of inPairs.length > 0 ? inPairs : own)
          add(term, weight / Math.max(1, inPairs.length), "other", words);
      }
    }
  }

  return {
    terms: [...terms.values()],
    names: nameGuesses(tokens, declaredName),
    phrases: phrasesIn(text),
    products: new Set(meanings.flatMap(({ products }) => products)),
    facets: facetsOf(text),
    brevity: Math.max(0, Math.min(1, (SENTENCE_TOKENS - tokens.length) / (SENTENCE_TOKENS - TOPIC_TOKENS))),
    roles: new Set(ROLE_CUES.filter(([, cue]) => cue.test(text)).map(([role]) => role)),
  };
}

const looksLikeCode = (token: string): boolean => /[^\p{L}\p{N}]|.\p{Lu}/u.test(token);

function nameGuesses(tokens: string[], declaredName: (name: string) => string | undefined): NameGuess[] {
  return tokens.flatMap((token, from) => {
    const guesses: NameGuess[] = [];
    const guess = (name: string, span: string[]): void => {
      const terms = termsOf(span.join(" "));
      if (terms.length > 0 || span.length === tokens.length)
        guesses.push({ term: nameTerm(name), terms, typedAsCode: span.every(looksLikeCode) });
    };
    for (let to = from + 1; to <= Math.min(tokens.length, from + LONGEST_NAME); to++) {
      const span = tokens.slice(from, to);
      guess(span.join(" "), span);
    }
    const declared = token.includes(".") ? declaredName(token) : undefined;
    if (declared) guess(declared, [token]);
    // A method is described with its class.
    const [, owner] = /^(.+?)(?:=>|->|~)/.exec(token) ?? [];
    if (owner) guess(owner, [owner]);
    return guesses;
  });
}

/** Quoted text, and three or more words in capitals: an ABAP or SQL statement. */
function phrasesIn(text: string): string[][] {
  const found = text.match(/"[^"]{3,200}"|\b[A-Z][A-Z-]+(?: [A-Z][A-Z-]+){2,9}\b/g) ?? [];
  return found
    .slice(0, 3)
    .map((phrase) => wordsOf(phrase).slice(0, 12))
    .filter((words) => words.length > 1);
}
