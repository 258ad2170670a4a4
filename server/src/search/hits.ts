import type { DocsIndex } from "../store/docs-index.ts";
import type { Candidate } from "./candidates.ts";
import type { Hit } from "./hit.ts";
import { unitsOf } from "./units.ts";
import type { VectorIndex } from "./vectors/vector-index.ts";

/** A topic up to this size is named whole: fetching it costs little, and its parts lean on each other. */
const WHOLE_TOPIC_CHARACTERS = 8000;
const NEAR_DUPLICATE = 0.95;
const SAME_PAGE = 0.8;
const SAME_SOURCE = 0.96;

type PassageRow = [
  text: string,
  slug: string,
  heading: string,
  sectionUrl: string,
  path: string,
  title: string,
  url: string,
  loio: string | null,
  characters: number,
];

function passageReader({ database }: DocsIndex): (passage: number) => PassageRow {
  const select = database
    .prepare<[number], PassageRow>(
      `SELECT text, slug, heading, sections.url, path, title, pages.url, loio, characters
       FROM passages JOIN sections ON sections.id = section JOIN pages ON pages.id = page WHERE passages.id = ?`,
    )
    .raw();
  return (passage) => select.get(passage)!;
}

/** Takes `k` of the ranked candidates: no near-duplicates, and each further hit of a page or source counts for less. */
export function chooseHits(index: DocsIndex, ranked: Candidate[], k: number, vectors?: VectorIndex): Hit[] {
  const units = index.derive(unitsOf);
  const waiting = ranked.map((candidate) => ({ candidate, score: candidate.score }));
  const chosen: Candidate[] = [];
  const hits: Hit[] = [];
  const seen = new Set<string>();
  while (hits.length < k && waiting.length > 0) {
    let best = 0;
    for (let at = 1; at < waiting.length; at++) if (waiting[at]!.score > waiting[best]!.score) best = at;
    const { candidate, score } = waiting.splice(best, 1)[0]!;
    const { unit, passage } = candidate;
    if (vectors && chosen.some((other) => vectors.likeness(unit, passage, other.unit, other.passage) > NEAR_DUPLICATE))
      continue;
    const hit = hitOf(index, candidate, score);
    const marks = [hit.id, ...(hit.snippet.length > 80 ? [hit.snippet] : [])];
    if (marks.some((mark) => seen.has(mark))) continue;
    for (const mark of marks) seen.add(mark);
    chosen.push(candidate);
    hits.push(hit);
    for (const other of waiting) {
      if (units.page[other.candidate.unit] === units.page[unit]) other.score *= SAME_PAGE;
      else if (units.sourceOf(other.candidate.unit) === units.sourceOf(unit)) other.score *= SAME_SOURCE;
    }
  }
  return hits;
}

function hitOf(index: DocsIndex, { unit, passage, meaning, keywords }: Candidate, score: number): Hit {
  const units = index.derive(unitsOf);
  const { id: source, abapFlavor } = units.sourceOf(unit);
  const [text, slug, heading, sectionUrl, path, title, url, loio, characters] = index.derive(passageReader)(
    units.firstPassage[unit]! + passage,
  );
  const isWholePage = units.page[unit - 1] !== units.page[unit] && units.page[unit + 1] !== units.page[unit];
  // An ABAP statement's effect means little without its syntax.
  const asPage = !slug || (isWholePage && (abapFlavor !== undefined || characters <= WHOLE_TOPIC_CHARACTERS));
  return {
    id: `/${source}/${path}${asPage ? "" : `#${slug}`}`,
    title: asPage || heading === title ? title : `${title} > ${heading}`,
    url: asPage ? url : sectionUrl,
    snippet: text,
    source,
    score,
    loio: loio ?? undefined,
    similarity: meaning?.passage,
    details: keywords.defines > 0.9 ? { exact: true } : undefined,
  };
}
