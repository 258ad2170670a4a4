import type { SearchRequest } from "../search/hit.ts";
import { clampCount } from "../tools/tool.ts";

export const FIRST_HITS = 10;
export const MOST_HITS = 40;

/** The state of the search form. All of it lives in the URL. */
export interface Form extends Pick<SearchRequest, "query" | "k" | "abapFlavor" | "includeSamples"> {
  sources: string[];
}

export const EMPTY_FORM: Form = { query: "", k: FIRST_HITS, abapFlavor: "auto", includeSamples: true, sources: [] };

export function formOf(parameters: URLSearchParams): Form {
  const flavor = parameters.get("flavor");
  return {
    query: parameters.get("q")?.trim() ?? "",
    k: clampCount(Number(parameters.get("k")), FIRST_HITS, MOST_HITS),
    abapFlavor: flavor === "standard" || flavor === "cloud" ? flavor : "auto",
    includeSamples: parameters.get("samples") !== "no",
    sources: parameters.getAll("source").filter(Boolean),
  };
}

function parametersOf({ query, k, abapFlavor, includeSamples, sources }: Form): [string, string][] {
  const parameters: [string, string][] = [
    ["q", query],
    ...sources.map((id): [string, string] => ["source", id]),
    ["flavor", abapFlavor === "auto" ? "" : abapFlavor],
    ["samples", includeSamples ? "" : "no"],
    ["k", k === FIRST_HITS ? "" : String(k)],
  ];
  return parameters.filter(([, value]) => value);
}

export function searchUrl(form: Form): string {
  return `/?${new URLSearchParams(parametersOf(form))}`;
}

/** Carries the form along, so that the reader can lead back to the results. */
export function readerUrl(id: string, form: Form = EMPTY_FORM, offset?: number): string {
  const parameters = new URLSearchParams([["id", id], ...parametersOf(form)]);
  if (offset) parameters.set("offset", String(offset));
  return `/read?${parameters}`;
}

/** Indexed URLs are other people's text: only these become links. */
export function isWebUrl(url: string): boolean {
  return /^https?:\/\//i.test(url);
}
