/** Rival editions of one topic. The position of each, counted through all groups, is its bit. */
const RIVALS: RegExp[][] = [
  [/odata\W?v?2\b|\bv2\W?(odata)?model/i, /odata\W?v?4\b|\bv4\W?(odata)?model/i],
  [/\bnode\.?js\b|\bjavascript\b|\btypescript\b|-js\b/i, /\bjava\b|\bspring\b|\bmaven\b/i],
  [/cloud\W?foundry|\bcf\b/i, /\bkyma\b|\bkubernetes\b|\bk8s\b/i, /\bneo\b/i],
];

const PATTERNS = RIVALS.flat();
const GROUP_MASKS = RIVALS.map((group) => ((1 << group.length) - 1) << PATTERNS.indexOf(group[0]!));

/** The editions that a query, or a page's path and titles, name. */
export function facetsOf(text: string): number {
  return PATTERNS.reduce((bits, pattern, at) => (pattern.test(text) ? bits | (1 << at) : bits), 0);
}

/** Adds 1 for each group in which a page is of the edition asked for, and -1 where it is only of a rival. */
export function facetAgreement(asked: number, page: number): number {
  let agreement = 0;
  for (const mask of GROUP_MASKS) if (asked & mask && page & mask) agreement += asked & page & mask ? 1 : -1;
  return agreement;
}
