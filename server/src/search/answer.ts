import { MAX_REPLY_CHARACTERS } from "../tools/tool.ts";
import { excerpter } from "./excerpt.ts";
import type { Findings } from "./hit.ts";

/** Eight hits come to 6,000 characters. */
const CHARACTERS_PER_HIT = 750;
const MIN_ANSWER_CHARACTERS = 3000;
const MAX_TITLE_CHARACTERS = 200;

export interface SearchResult {
  id: string;
  title: string;
  url: string;
  snippet: string;
  score: number;
  library_id: string;
  metadata: { source: string } & Record<string, string | number | boolean>;
}

export interface SearchAnswer {
  results: SearchResult[];
  notes?: string[];
}

/** Shares the room that ids, titles and URLs leave among the snippets; the better the hit, the longer its snippet. */
export function composeAnswer({ hits, notes }: Findings, query: string, k: number): SearchAnswer {
  const results = hits.map(({ id, title, url, source, score, details }) => ({
    id,
    title: title.slice(0, MAX_TITLE_CHARACTERS),
    url,
    snippet: "",
    score: Number(score.toPrecision(3)),
    library_id: `/${source}`,
    metadata: { source, ...details },
  }));
  const answer: SearchAnswer = { results, notes: notes.length > 0 ? notes : undefined };
  let used = JSON.stringify(answer).length;
  if (used > MAX_REPLY_CHARACTERS) {
    answer.notes = [...notes, `The last hits were left out to stay within ${MAX_REPLY_CHARACTERS} characters.`];
    while ((used = JSON.stringify(answer).length) > MAX_REPLY_CHARACTERS) results.pop();
  }

  let room = Math.min(MAX_REPLY_CHARACTERS, Math.max(MIN_ANSWER_CHARACTERS, k * CHARACTERS_PER_HIT)) - used;
  const shares = results.map((_, at) => 1 / (at + 3));
  let sharesLeft = shares.reduce((sum, share) => sum + share, 0);
  const excerpt = excerpter(query);
  results.forEach((result, at) => {
    const allowed = Math.floor((room * shares[at]!) / sharesLeft);
    const sizeInJson = (): number => JSON.stringify(result.snippet).length - 2;
    let length = Math.floor(allowed * 0.95);
    do result.snippet = excerpt(hits[at]!.snippet, length);
    while (result.snippet && sizeInJson() > allowed && (length = Math.floor(length * 0.85)));
    room -= sizeInJson();
    sharesLeft -= shares[at]!;
  });
  return answer;
}
