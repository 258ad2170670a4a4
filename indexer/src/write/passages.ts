import { cutAtGap } from "../../../shared/src/text/cut.ts";

export const MAX_PASSAGE = 1100;

const GAPS = ["\n\n", "\n", ". ", " "];

/** Cuts text at the widest gap it can find, into pieces of about equal length that join to the whole. */
export function splitPassages(text: string): string[] {
  const passages: string[] = [];
  let start = 0;
  while (text.length - start > MAX_PASSAGE) {
    const left = text.length - start;
    // Shorter near the end, so that the last passage is no scrap.
    const window = text.slice(start, start + Math.min(MAX_PASSAGE, Math.ceil(left * 0.7)));
    const passage = window.slice(0, cutAtGap(window, GAPS, window.length * 0.4));
    passages.push(passage);
    start += passage.length;
  }
  return start < text.length ? [...passages, text.slice(start)] : passages;
}
