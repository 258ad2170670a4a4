import type { Context } from "../../context.ts";
import { htmlToText } from "../../live/html-text.ts";
import { uniqueBy } from "../../live/partial-results.ts";
import { linkedUrl } from "../../live/site.ts";
import type { Findings, Hit, SearchRequest } from "../../search/hit.ts";
import type { Call } from "../../tools/tool.ts";
import { helpSite } from "../sites.ts";
import { idOf, locate, loioOf, urlOf, type Topic } from "./ids.ts";
import { searchPortal, type HelpResult, type Scope } from "./portal.ts";

const PRODUCT_OF_FLAVOR = { standard: "ABAP_PLATFORM_NEW", cloud: "ABAP_ENVIRONMENT", auto: undefined };

/** The portal answers an unknown product or version with no hits, so filters are dropped until there are some. */
export async function searchHelp(request: SearchRequest, call: Call): Promise<Findings> {
  const { query, version } = request;
  const product = request.product || PRODUCT_OF_FLAVOR[request.abapFlavor];
  const scopes = uniqueBy<Scope>([{ product, version }, { product }, { version }, {}], (it) => JSON.stringify(it));
  for (const scope of scopes) {
    const { results } = await searchPortal({ q: query, ...scope }, call);
    const found = results.flatMap((result) => hitOf(result, call.context) ?? []);
    if (results.length === 0) continue;
    if (found.length === 0) return { hits: [], notes: ["SAP Help found only pages that `fetch` cannot open."] };
    const hits = uniqueBy(found, (hit) => hit.loio ?? hit.url.split("?")[0]!);
    return { hits, notes: scope === scopes[0] ? [] : [relaxedNote({ product, version }, scope, found)] };
  }
  return { hits: [], notes: [] };
}

export function placeOfResult(result: HelpResult, context: Context): Topic | URL | undefined {
  const url = linkedUrl(helpSite, result.url, context);
  const place = url && locate(url);
  return !place || place instanceof URL
    ? place
    : { ...place, version: place.version ?? (result.versionId || undefined) };
}

/** Nothing for a page that `fetch` could not open. */
function hitOf(result: HelpResult, context: Context): Hit | undefined {
  const place = placeOfResult(result, context);
  if (!place) return undefined;
  const { product, productId, version, versionId } = result;
  const loio = loioOf(result.loio) ?? (place instanceof URL ? undefined : loioOf(place.file));
  const details = Object.entries({ loio: loio ?? "", product, productId, version, versionId }).filter(
    ([, value]) => value,
  );
  const hasUrl = !(place instanceof URL) && place.guide;
  return {
    id: idOf(place),
    title: htmlToText(result.title).slice(0, 200),
    url: hasUrl ? urlOf(place) : linkedUrl(helpSite, result.url, context)!.href,
    snippet: htmlToText(result.snippet),
    source: helpSite.id,
    score: 0,
    loio,
    details: Object.fromEntries(details.map(([name, value]) => [name, value.slice(0, 80)])),
  };
}

function relaxedNote(asked: Scope, used: Scope, hits: Hit[]): string {
  const filters = (["product", "version"] as const).filter((name) => asked[name]);
  const dropped = filters.filter((name) => !used[name]);
  const seen = dropped.map((name) => {
    const values = new Set(hits.map((hit) => hit.details?.[`${name}Id`]).filter(Boolean));
    return values.size > 0 ? ` Its hits have ${name} ${[...values].slice(0, 4).join(", ")}.` : "";
  });
  const scope = filters.map((name) => `${name} ${asked[name]!.slice(0, 60)}`).join(" and ");
  return `SAP Help had nothing for ${scope}, so it was searched without the ${dropped.join(" and ")} filter.${seen.join("")}`;
}
