import type { SourceInfo } from "../../../shared/src/artifact/format.ts";
import { UserError } from "../../../shared/src/errors.ts";
import type { DocsIndex } from "../store/docs-index.ts";
import type { SearchRequest } from "./hit.ts";

export interface Scope {
  sources: SourceInfo[];
  flavor: "standard" | "cloud";
  notes: string[];
}

/** The sources that a request searches. */
export function scopeOf(index: DocsIndex, request: SearchRequest): Scope {
  const named = new Set(request.sources?.map((id) => id.toLowerCase().replace(/^\/|\/$/g, "")).filter(Boolean));
  const searchable = index.sources.filter(({ pages }) => pages > 0);
  const missing = index.missing.filter(({ id }) => named.has(id));
  const unknown = [...named].filter((name) => ![...searchable, ...missing].some(({ id }) => id === name));
  if (unknown.length > 0) {
    throw new UserError(
      `Unknown source ${unknown.slice(0, 5).join(", ")}. Valid: ${searchable.map(({ id }) => id).join(", ")}.`,
    );
  }
  const notes = missing.map(({ id, reason }) => `The source ${id} is missing from this index: ${reason}.`);
  const wanted = searchable.filter(
    ({ id, sample }) => (named.size === 0 || named.has(id)) && (request.includeSamples || !sample),
  );
  const flavor = request.abapFlavor === "auto" ? impliedFlavor(request.query, wanted) : request.abapFlavor;
  const sources = wanted.filter(({ abapFlavor }) => !abapFlavor || abapFlavor === flavor);
  if (sources.length === 0 && named.size > 0) {
    throw new UserError(
      notes.join(" ") || "includeSamples or abapFlavor rules out every source in `sources`. Drop one of them.",
    );
  }
  return { sources, flavor, notes };
}

function impliedFlavor(query: string, sources: SourceInfo[]): Scope["flavor"] {
  const offered = new Set(sources.flatMap(({ abapFlavor }) => abapFlavor ?? []));
  if (offered.size === 1) return [...offered][0]!;
  return /\b(cloud|btp|steampunk)\b/i.test(query) && !/\b(standard|on-?premises?)\b/i.test(query)
    ? "cloud"
    : "standard";
}
