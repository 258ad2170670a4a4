import { STOP_WORDS } from "../../../shared/src/text/stop-words.ts";

const WORD = /[\p{L}\p{N}_]+(?:[-./][\p{L}\p{N}_]+)*/gu;

/** Distinct and in lower case. They hold no quote or backslash, so they are safe inside a LiQL string. */
export function queryWords(query: string): string[] {
  const words = [...new Set(query.toLowerCase().match(WORD))];
  const telling = words.filter((word) => word.length > 1 && word !== "sap" && !STOP_WORDS.has(word));
  return telling.length > 0 ? telling : words;
}

/** The share of `words` that `text` holds, from 0 to 1. Short words must stand alone: "ai" is not in "mail". */
export function coverage(words: string[], text: string): number {
  const lower = text.toLowerCase();
  const parts = new Set(lower.split(/[^\p{L}\p{N}]+/u));
  const found = words.filter((word) => (word.length > 3 ? lower.includes(word) : parts.has(word)));
  return found.length / (words.length || 1);
}
