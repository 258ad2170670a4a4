import type Database from "better-sqlite3";

// Rarer words are often misspellings themselves.
const MIN_OCCURRENCES = 3;

/** The plain words of the corpus with their counts, by first letter: what a misspelling may be corrected to. */
export function writeSpellings(database: Database.Database, tokens: Map<string, { seen: number }>): void {
  const counts = new Map<string, number>();
  for (const [token, { seen }] of tokens) {
    const word = token.toLowerCase();
    if (/^[a-z]{3,30}$/.test(word)) counts.set(word, (counts.get(word) ?? 0) + seen);
  }
  const byInitial = new Map<string, [string, number][]>();
  for (const [word, count] of counts) {
    if (count < MIN_OCCURRENCES) continue;
    if (!byInitial.has(word[0]!)) byInitial.set(word[0]!, []);
    byInitial.get(word[0]!)!.push([word, count]);
  }
  const insert = database.prepare("INSERT INTO spellings VALUES (?, ?)");
  for (const [initial, words] of byInitial) insert.run(initial, JSON.stringify(words));
}
