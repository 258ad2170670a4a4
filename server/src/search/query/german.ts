import { foldGerman } from "./vocabulary.ts";

const ENDINGS = ["", "e", "n", "s", "en", "er", "es", "em", "ern"];
const SHORTEST_PART = 3;
const LONGEST_WORD = 50;

/** Dropped from a query once another of its words has turned out to be German. */
export const GERMAN_STOP_WORDS: ReadonlySet<string> = new Set(
  `aber als am an auf aus bei beim bin bis da damit das dass dem den denn der des die diese dieser dieses doch durch ein
  eine einem einen einer eines es fuer geht gibt hat ich ihr im ist kann koennen man mein meine meinem meinen meiner mir
  mit muss nach ob oder sich sie sind soll ueber um und vom von vor wann warum was welche welcher welches wenn werden
  wie wir wird wo zu zum zur`.split(/\s+/),
);

/** The English for a German word, inflected or not. `mayBeCompound` also tries it as several known words. */
export function translateGerman(
  word: string,
  dictionary: Map<string, string>,
  mayBeCompound: boolean,
): string | undefined {
  const folded = foldGerman(word);
  if (!mayBeCompound || folded.length > LONGEST_WORD) return dictionary.get(folded);
  const inflected = (part: string): string | undefined => {
    for (const ending of ENDINGS) {
      const base = part.slice(0, part.length - ending.length);
      const english =
        part.endsWith(ending) && (dictionary.get(base) ?? dictionary.get(`${base}en`) ?? dictionary.get(`${base}e`));
      if (english) return english;
    }
    return undefined;
  };
  // By position: the translation of the rest of the word, with the longest first part.
  const rest: (string | undefined)[] = [];
  rest[folded.length] = "";
  for (let from = folded.length - SHORTEST_PART; from >= 0; from--) {
    for (let to = folded.length; to >= from + SHORTEST_PART && rest[from] === undefined; to--) {
      const english = rest[to] === undefined ? undefined : inflected(folded.slice(from, to));
      if (english) rest[from] = `${english} ${rest[to]}`.trim();
    }
  }
  return rest[0];
}
