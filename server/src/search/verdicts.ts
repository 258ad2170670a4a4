import { PAGE_ROLES } from "../../../shared/src/page.ts";
import type { DocsIndex } from "../store/docs-index.ts";
import { pageByKey } from "../store/pages.ts";
import type { Candidate } from "./candidates.ts";
import type { KeywordScores } from "./keyword-scores.ts";
import { unitsOf } from "./units.ts";

const STATEMENT_ROLES = [PAGE_ROLES.indexOf("reference"), PAGE_ROLES.indexOf("obsolete")];

/** Whether anything found is an answer: `none` when neither words nor meaning connect it to the query. */
export function matchQuality(ranked: Candidate[]): "good" | "weak" | "none" {
  const top = ranked.slice(0, 5);
  const fits = ({ keywords, meaning }: Candidate): boolean =>
    keywords.defines > 0.3 ||
    keywords.covered > 0.9 ||
    (meaning ? meaning.passage + keywords.covered / 2 > 0.68 : keywords.covered > 0.55);
  if (top.some(fits)) return "good";
  return top.some(({ keywords, meaning }) => keywords.covered > 0.3 || (meaning?.passage ?? 0) > 0.3) ? "weak" : "none";
}

/** Says so when the statement that a query names has a page for Standard ABAP and none for ABAP Cloud. */
export function standardOnlyNote(index: DocsIndex, { definitions }: KeywordScores): string[] {
  const units = index.derive(unitsOf);
  const cloud = index.sources.find(({ abapFlavor }) => abapFlavor === "cloud");
  const statements = [...definitions].filter(
    ([unit, share]) => share > 0.2 && units.sourceOf(unit).abapFlavor && STATEMENT_ROLES.includes(units.role[unit]!),
  );
  const most = Math.max(...statements.map(([, share]) => share));
  const named = statements.filter(([, share]) => share === most).map(([unit]) => unit);
  if (!cloud || named.length === 0 || named.some((unit) => units.sourceOf(unit) === cloud)) return [];
  const unit = named.reduce((best, other) => (units.links[other]! > units.links[best]! ? other : best));
  const [path, title] = index.database
    .prepare("SELECT path, title FROM pages WHERE id = ?")
    .raw()
    .get(units.page[unit]) as string[];
  if (pageByKey(index, `/${cloud.id}/${path}`)) return [];
  return [`"${title}" is documented for Standard ABAP only, not for ABAP Cloud: /${units.sourceOf(unit).id}/${path}`];
}
