import { z } from "zod";
import { LEVELS, type ObjectCatalogue, type ObjectFacet } from "../../../../shared/src/datasets/released-objects.ts";
import { clampCount, defineTool } from "../../tools/tool.ts";
import { fitting, nextOffset } from "../reply-size.ts";
import { hasType, ObjectList, systemInput } from "./object-list.ts";

const upperCase = z.string().max(200).trim().toUpperCase();
const EXACT = 0;
// More matches than this are a listing, which stays in name order.
const MAX_SORTED = 2000;

export const searchObjectsTool = defineTool({
  name: "sap_search_objects",
  title: "Search released SAP objects",
  description: "Find released SAP APIs (classes, CDS views, function modules, tables) by words of their name.",
  input: z.object({
    query: upperCase.default(""),
    ...systemInput,
    clean_core_level: z.enum(LEVELS).optional().describe("Worst level to include; default A"),
    object_type: upperCase.optional().describe("CLAS, DDLS, FUNC, TABL..."),
    app_component: upperCase.optional().describe("Such as MM-PUR"),
    state: z.enum(["released", "deprecated", "classicAPI", "stable", "notToBeReleased", "noAPI"]).optional(),
    limit: z.number().optional(),
    offset: z.int().min(0).default(0),
  }),
  live: false,
  run({ query, clean_core_level, object_type, app_component, state, limit, offset, ...system }, { context }) {
    const list = new ObjectList(context, system);
    const { names, facets, facetOf } = list.catalogue;
    const wantedState = state === "stable" ? "notToBeReleasedStable" : state;
    const ranks = rankRows(
      list.catalogue,
      query,
      (facet) =>
        facet.editions.includes(list.edition) &&
        hasType(facet, object_type) &&
        (!app_component || `${facet.applicationComponent}-`.startsWith(`${app_component}-`)) &&
        (!wantedState || facet.states.includes(wantedState)),
    );
    const facetAt = (row: number): ObjectFacet => facets[facetOf[row]!]!;
    const worst = clean_core_level ?? (state ? "D" : "A");
    const all = ([] as number[]).concat(...ranks);
    // The default level must not hide the very object that was named, nor every match.
    const named = new Set(clean_core_level ? [] : ranks[EXACT]);
    const withinLevel = all.filter((row) => facetAt(row).level <= worst || named.has(row));
    const rows = withinLevel.length > 0 || clean_core_level ? withinLevel : all;
    const page = rows.slice(offset, offset + clampCount(limit, 25, 100));
    const objects = fitting(
      page.map((row) => list.view(names[row]!, facetAt(row).type)!),
      38_000,
    );
    const next = nextOffset(offset, objects.length, rows.length);
    const hidden = all.length - rows.length;
    const widened =
      rows.length > withinLevel.length ? "Nothing matches at level A, so all levels are shown." : undefined;
    return {
      objects,
      total: rows.length,
      hasMore: next !== undefined,
      nextOffset: next,
      note: hidden > 0 ? `${hidden} more match at worse levels; pass clean_core_level D to see them.` : widened,
      ...list.about,
    };
  },
});

/** The matching rows by rank: exact name, prefix, phrase, every word, then with the container and component. */
function rankRows(catalogue: ObjectCatalogue, query: string, accepts: (facet: ObjectFacet) => boolean): number[][] {
  const { names, facets, facetOf } = catalogue;
  const words = [...new Set(query.split(/[\s*,]+/).filter(Boolean))];
  const phrases = [words.join(""), words.join("_")];
  const stems = words.map((word) => word.replace(/(?<=^[A-Z]{3,}[^S])S$/, ""));
  const accepted = facets.map(accepts);
  // Few rows have the longest word, so the others are ruled out before any closer look.
  const longest = stems.reduce((best, stem) => (stem.length > best.length ? stem : best), "");
  const inContext = ({ containerName, applicationComponent }: ObjectFacet, stem: string): boolean =>
    applicationComponent.includes(stem) || containerName?.includes(stem) === true;
  const longestInContext = facets.map((facet, at) => accepted[at] && inContext(facet, longest));
  const ranks: number[][] = [[], [], [], [], []];
  const rankOf = (name: string, facet: ObjectFacet): number => {
    if (!stems.every((stem) => name.includes(stem) || inContext(facet, stem))) return -1;
    if (phrases.includes(name)) return EXACT;
    if (phrases.some((phrase) => name.startsWith(phrase))) return 1;
    if (phrases.some((phrase) => name.includes(phrase))) return 2;
    return stems.every((stem) => name.includes(stem)) ? 3 : 4;
  };
  for (let row = 0; row < names.length; row++) {
    const at = facetOf[row]!;
    if (!accepted[at] || !(longestInContext[at] || names[row]!.includes(longest))) continue;
    ranks[words.length > 0 ? rankOf(names[row]!, facets[at]!) : 1]?.push(row);
  }
  // The shortest name is the most general one: I_PRODUCT before I_PRODUCTPLANTMRPAREA.
  for (const rows of ranks.filter(({ length }) => words.length > 0 && length <= MAX_SORTED)) {
    rows.sort((a, b) => names[a]!.length - names[b]!.length);
  }
  return ranks;
}
