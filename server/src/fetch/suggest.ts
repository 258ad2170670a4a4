import { distance } from "fastest-levenshtein";
import type { DocsIndex } from "../store/docs-index.ts";

const SUGGESTIONS = 5;
const COMPARED_CHARACTERS = 200;

export function nearest(wanted: string, candidates: string[], count: number = SUGGESTIONS): string[] {
  const folded = wanted.toLowerCase().slice(0, COMPARED_CHARACTERS);
  const lastPart = (id: string): string => id.slice(id.lastIndexOf("/") + 1);
  const name = lastPart(folded);
  return candidates
    .map((id) => {
      const other = id.toLowerCase();
      // A page that moved keeps its name.
      return { id, apart: distance(name, lastPart(other)) * 4 + distance(folded, other) };
    })
    .sort((a, b) => a.apart - b.apart)
    .slice(0, count)
    .map(({ id }) => id);
}

/** Page ids like `id`, from the source that it names or most nearly names. */
export function similarIds(index: DocsIndex, id: string): string[] {
  const [named = "", ...path] = id.replace(/^\/|#.*/g, "").split("/");
  const withPages = index.sources.filter(({ pages }) => pages > 0).map((source) => source.id);
  const [source] = nearest(named, withPages, 1);
  if (!source) return [];
  if (path.length === 0)
    return nearest(
      `/${named}`,
      withPages.map((it) => `/${it}`),
    );
  const ids = index.database
    .prepare("SELECT '/' || source || '/' || path FROM pages WHERE source = ?")
    .pluck()
    .all(source);
  return nearest(`/${source}/${path.join("/")}`, ids as string[]);
}
