import { STOP_WORDS } from "../../../../shared/src/text/stop-words.ts";
import { rarity, wordsOf } from "../../../../shared/src/text/terms.ts";
import type { Context } from "../../context.ts";
import type { DocsIndex } from "../../store/docs-index.ts";
import { postingsOf } from "../postings.ts";
import { unitsOf } from "../units.ts";
import { condense, PASTED_CHARACTERS } from "./condense.ts";
import { isEnglishWord } from "./english.ts";
import { rewrite } from "./rewrite.ts";
import { spellerOf } from "./spelling.ts";
import { vocabulary } from "./vocabulary.ts";

export interface Understood {
  /** To search by keyword. */
  words: string;
  /** To embed. */
  sentence: string;
  /** Tells the caller when `words` are not what was typed. */
  note?: string;
}

export function understand(context: Context, index: DocsIndex, typed: string): Understood {
  const text = typed.normalize("NFKC");
  const postings = index.derive(postingsOf);
  if (text.length > PASTED_CHARACTERS) {
    const words = condense(text, (term) => {
      const units = postings.unitCount(term);
      return units && rarity(units, index.derive(unitsOf).count);
    });
    const note = `The query is long, so its most telling terms were searched: ${words.slice(0, 200)}`;
    return { words, sentence: withoutStopWords(text.slice(0, PASTED_CHARACTERS)), note: words ? note : undefined };
  }
  const known = context.use(vocabulary);
  const words = rewrite(text, {
    vocabulary: known,
    unitCount: (term) => postings.unitCount(term),
    correct: (word, minCount) => index.derive(spellerOf).correct(word, minCount),
    isEnglish: context.use(isEnglishWord),
  });
  // The model does not know SAP's abbreviations.
  const speltOut = known
    .find(wordsOf(words))
    .flatMap((it) => (it.words.length === 1 && !it.general ? it.equals.slice(0, 1) : []));
  const note = words === text ? undefined : `Searched for ${JSON.stringify(words)} instead.`;
  return { words, sentence: [withoutStopWords(words), ...speltOut].join(" "), note };
}

/** The model's time grows with each token, and these change nothing in what it finds. */
function withoutStopWords(text: string): string {
  const words = text.replace(/[?,"]/g, "").split(/\s+/);
  return words.filter((word) => !STOP_WORDS.has(word.toLowerCase())).join(" ") || text;
}
