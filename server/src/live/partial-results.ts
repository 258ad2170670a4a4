import { SiteError } from "./site.ts";

/** What several searches of one site found, with a note for each that failed. Fails when all of them do. */
export async function partialResults<Item>(
  searches: Record<string, Promise<Item[]>>,
): Promise<{ items: Item[]; notes: string[] }> {
  const outcomes = await Promise.allSettled(Object.values(searches));
  const names = Object.keys(searches);
  const someWorked = outcomes.some(({ status }) => status === "fulfilled");
  const notes = outcomes.flatMap((outcome, at) => {
    if (outcome.status === "fulfilled") return [];
    if (!someWorked || !(outcome.reason instanceof SiteError)) throw outcome.reason;
    return `${outcome.reason.message} Its ${names[at]} are missing.`;
  });
  return { items: outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : [])), notes };
}

/** The first item of each key, in order. */
export function uniqueBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}
