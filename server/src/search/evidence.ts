import { PAGE_ROLES, type PageRole } from "../../../shared/src/page.ts";
import { facetAgreement } from "../../../shared/src/text/facets.ts";
import type { Candidate } from "./candidates.ts";
import type { Query } from "./query/parse.ts";
import type { Units } from "./units.ts";

const MINOR_ROLES: ReadonlySet<PageRole> = new Set(["glossary", "short-reference", "news", "obsolete"]);
const STUB_WORDS = 25;

/** What speaks for or against a candidate, each about 0 to 1. docs/ranking.md explains them. */
function evidenceOf({ unit, keywords, fused, meaning }: Candidate, query: Query, units: Units) {
  const { products, sample } = units.sourceOf(unit);
  const role = PAGE_ROLES[units.role[unit]!]!;
  const asked = query.roles.has(role);
  const minor = !asked && MINOR_ROLES.has(role);
  const illustrates = sample || role === "example" || role === "tutorial";
  const named = products.reduce((count, product) => count + Number(query.products.has(product)), 0);
  const covered = Math.max(keywords.covered, keywords.defines);
  // Without a vector, as for an API member, the words stand in.
  const assumed = covered / 2;
  // A glossary entry is linked wherever its term occurs, which says nothing of its worth.
  const fame = (links: number): number => (minor ? 0 : Math.log1p(links) / 4);
  const { brevity } = query;
  return {
    fused,
    bm25: keywords.bm25,
    pairs: keywords.pairs,
    covered,
    inTitles: keywords.inTitles,
    isTheTitle: keywords.inTitles * keywords.headingMatched,
    passageMeaning: (meaning?.passage ?? assumed) * (1 - brevity),
    wholeMeaning: meaning?.whole ?? assumed,
    defines: keywords.defines,
    isTheName: Number(keywords.defines > 0.9),
    phrase: Number(keywords.phrase > 0),
    links: fame(units.links[unit]!) * brevity,
    pageLinks: fame(units.pageLinks[unit]!),
    section: Number(units.level[unit]! > 0),
    stub: Number(units.words[unit]! < STUB_WORDS && !keywords.defines),
    canonical: (Number(role === "reference" || role === "rule") * (1 + brevity)) / 2,
    illustration: (Number(illustrates && !asked && !query.roles.has("example")) * (1 + brevity)) / 2,
    minor: Number(minor),
    askedRule: Number(asked && role === "rule"),
    askedRole: Number(asked && role !== "rule"),
    product: named > 0 ? 0.5 + (0.5 * named) / query.products.size : 0,
    edition: facetAgreement(query.facets, units.facets[unit]!),
  };
}

/** The logarithm of the score. */
export function weigh(candidate: Candidate, query: Query, units: Units): number {
  const it = evidenceOf(candidate, query, units);
  return (
    0.55 * it.fused +
    0.75 * it.bm25 +
    0.35 * it.pairs +
    1.1 * it.covered +
    0.3 * it.inTitles +
    0.45 * it.isTheTitle +
    0.55 * it.passageMeaning +
    2.05 * it.wholeMeaning +
    0.3 * it.defines +
    1.25 * it.isTheName +
    0.15 * it.phrase +
    0.25 * it.links +
    0.6 * it.pageLinks +
    0.1 * it.section -
    0.1 * it.stub +
    0.25 * it.canonical -
    0.2 * it.illustration -
    0.2 * it.minor +
    0.7 * it.askedRule +
    0.15 * it.askedRole +
    0.6 * it.product +
    0.15 * it.edition
  );
}
