const WORD = /[\p{L}\p{N}_]+(?:[-./][\p{L}\p{N}_]+)*/gu;
const STOP_WORDS = new Set(
  "a an and are as at be by can do does for from how i in is it my of on or sap the to use what when why with".split(
    " ",
  ),
);

/** Distinct and in lower case. They hold no quote or backslash, so they are safe inside a LiQL string. */
export function queryWords(query: string): string[] {
  const words = [...new Set(query.toLowerCase().match(WORD))];
  const telling = words.filter((word) => word.length > 1 && !STOP_WORDS.has(word));
  return telling.length > 0 ? telling : words;
}

/** The share of `words` that `text` holds, from 0 to 1. Short words must stand alone: "ai" is not in "mail". */
export function coverage(words: string[], text: string): number {
  const lower = text.toLowerCase();
  const parts = new Set(lower.split(/[^\p{L}\p{N}]+/u));
  const found = words.filter((word) => (word.length > 3 ? lower.includes(word) : parts.has(word)));
  return found.length / (words.length || 1);
}
