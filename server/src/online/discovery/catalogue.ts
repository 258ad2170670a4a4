import { z } from "zod";
import { UserError } from "../../../../shared/src/errors.ts";
import { jsonReader, listOf, looseText } from "../../live/json-reply.ts";
import { partialResults, uniqueBy } from "../../live/partial-results.ts";
import { coverage, queryWords } from "../../live/query-words.ts";
import type { Call } from "../../tools/tool.ts";
import { discoverySite } from "../sites.ts";
import { askDiscovery } from "./api.ts";

const MAX_CANDIDATES = 15;

const entry = z
  .object({
    id: z.string(),
    name: z.string(),
    shortName: looseText,
    shortDesc: looseText,
    category: looseText,
    additionalCategories: looseText,
    licenseModelType: looseText,
    provider: looseText,
    tags: looseText,
    ribbon: looseText,
    isDeprecatedService: z.boolean().catch(false),
  })
  .transform(({ shortDesc, isDeprecatedService, ...rest }) => ({
    ...rest,
    description: shortDesc,
    isDeprecated: isDeprecatedService,
  }));
type Entry = z.output<typeof entry>;
const read = jsonReader(discoverySite, listOf(entry));

export const readCatalogue = (call: Call): Promise<Entry[]> => askDiscovery("/services", read, call);

export interface ServiceSearch {
  query: string;
  top: number;
  category?: string;
  licenseModel?: string;
}

/** The service's search has no filters and cuts its list, so the whole catalogue is searched as well. */
export async function searchServices(
  { query, top, category, licenseModel }: ServiceSearch,
  call: Call,
): Promise<object> {
  const words = queryWords(query);
  const mentions = (it: Entry): boolean =>
    coverage(
      words,
      [it.name, it.shortName, it.description, it.category, it.additionalCategories, it.tags].join(" "),
    ) === 1;
  const { items, notes } = await partialResults({
    "search results": askDiscovery(`/search/services?${new URLSearchParams({ q: query, top: "50" })}`, read, call),
    "catalogue matches": readCatalogue(call).then((entries) => entries.filter(mentions)),
  });
  const found = uniqueBy(items, (it) => it.id);
  const matches = found.filter(
    (it) => (!category || inCategory(it, category)) && (!licenseModel || hasLicense(it, licenseModel)),
  );
  if (matches.length > top) notes.push(`${matches.length - top} more match; raise top or add a filter.`);
  if (matches.length === 0 && found.length > 0) {
    const categories = [...new Set(found.map((it) => it.category).filter(Boolean))].join(", ");
    notes.push(`${found.length} match the query but not the filters. Their categories: ${categories}.`);
  }
  const services = matches.slice(0, top);
  return { services, total: services.length, ...(notes.length > 0 && { notes }) };
}

function inCategory(it: Entry, category: string): boolean {
  return `${it.category},${it.additionalCategories}`.toLowerCase().includes(category.toLowerCase());
}

function hasLicense(it: Entry, model: string): boolean {
  const models = it.licenseModelType.toLowerCase().split(/[\s,]+/);
  return models.includes(model) || (model === "free" && (models.includes("trial") || /free tier/i.test(it.tags)));
}

/** Never a guess between several services. */
export async function serviceNamed(name: string, call: Call): Promise<{ id: string; note?: string }> {
  const catalogue = await readCatalogue(call);
  const bare = (text: string): string =>
    text
      .toLowerCase()
      .replace(/^sap /, "")
      .replace(/[\s-]+/g, " ");
  const equal = catalogue.filter((it) => bare(it.name) === bare(name) || bare(it.shortName) === bare(name));
  const words = queryWords(name);
  const candidates =
    equal.length > 0 ? equal : catalogue.filter((it) => coverage(words, `${it.name} ${it.shortName}`) === 1);
  const [first] = candidates;
  if (!first) throw new UserError(`No service is named "${name}". Find it with sap_discovery_center_search.`);
  if (candidates.length === 1) {
    return { id: first.id, note: equal.length > 0 ? undefined : `"${name}" was taken to mean ${first.name}.` };
  }
  const listed = candidates.slice(0, MAX_CANDIDATES).map((it) => `${it.name} (${it.id})`);
  const more = candidates.length > listed.length ? "; ..." : "";
  throw new UserError(`"${name}" fits ${candidates.length} services. Pass the id of one: ${listed.join("; ")}${more}.`);
}
