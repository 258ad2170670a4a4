import { noteNumber, noteNumberInUrl } from "./addresses.ts";

const MAX_NAMED = 3;
const LABEL = /^(sap-?)?(notes?|kbas?|oss|snote|hinweise?)$/i;
const FILLER = /^(no|nr|number|and|or|und)$/i;

export interface NamedNote {
  number: string;
  /** Otherwise it may be any other number. */
  certain: boolean;
}

/**
 * The note numbers in a query. A short number needs a word such as "note" before it or the query to itself, since
 * 2023 and 1909 are releases; a round one is a quantity.
 */
export function namedNotes(query: string): NamedNote[] {
  // "Release notes 2023" names no note.
  const words = query
    .replace(/\brelease notes?\b/gi, "release")
    .split(/[\s,;()[\]"']+/)
    .filter(Boolean);
  const named = new Map<string, boolean>();
  let labelled = words.length === 1;
  for (const word of words) {
    const [, label = "", digits = ""] = /^([a-z-]*?)[-#:]?(\d*)[.:?!]?$/i.exec(word) ?? [];
    const linked = noteNumberInUrl(word);
    const number = linked ?? (label && !LABEL.test(label) ? undefined : noteNumber(digits));
    labelled = LABEL.test(label) || (labelled && (number !== undefined || FILLER.test(label)));
    if (!number) continue;
    if (linked || labelled) named.set(number, true);
    else if (/^\d{6,7}$/.test(number) && !number.endsWith("000")) {
      named.set(number, named.get(number) || number.length === 7);
    }
  }
  return [...named].slice(0, MAX_NAMED).map(([number, certain]) => ({ number, certain }));
}

/** Whether nothing is left to search for once the numbers are looked up. */
export function namesOnlyNotes(query: string): boolean {
  const words = query.match(/\p{L}+/gu) ?? [];
  return words.every((word) => LABEL.test(word) || FILLER.test(word) || /^sap$/i.test(word));
}
