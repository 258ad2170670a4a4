import { UserError } from "../../../shared/src/errors.ts";
import { cutAtGap } from "../../../shared/src/text/cut.ts";

export const PART_CHARACTERS = 16_000;

export interface Part {
  text: string;
  /** Where the next part starts, if there is one. */
  nextOffset?: number;
}

/**
 * The part of `markdown` from `offset`, ending between blocks where it can. Parts joined give the whole text.
 * `size` bounds the part as JSON, which is what a caller receives.
 */
export function partOf(markdown: string, offset: number, size: number = PART_CHARACTERS): Part {
  if (offset > 0 && offset >= markdown.length) {
    throw new UserError(`offset ${offset} is past the end: the text has ${markdown.length} characters.`);
  }
  let window = markdown.slice(offset, offset + size);
  for (let excess; (excess = JSON.stringify(window).length - 2 - size) > 0;) {
    window = window.slice(0, -Math.ceil(excess / 6));
  }
  if (offset + window.length === markdown.length) return { text: window };
  const text = window.slice(0, cutPoint(window, markdown.slice(0, offset)));
  return { text, nextOffset: offset + text.length };
}

const FENCE = /^[ >]*(?:```|~~~)/gm;

function cutPoint(window: string, before: string): number {
  const half = window.length / 2;
  const fences = [...window.matchAll(FENCE)];
  const endsInCode = ((before.match(FENCE)?.length ?? 0) + fences.length) % 2 === 1;
  const lastFence = fences.at(-1)?.index ?? 0;
  if (endsInCode && lastFence > half) return lastFence;
  return cutAtGap(window, ["\n\n", "\n", " "], half);
}
