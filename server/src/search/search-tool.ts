import { z } from "zod";
import { objectNotes } from "../code/object-notes.ts";
import { searchWithLiveSources } from "../live/search-live.ts";
import { indexHolder } from "../store/index-holder.ts";
import { clampCount, defineTool, requiredText, type Tool } from "../tools/tool.ts";
import { composeAnswer, type SearchAnswer } from "./answer.ts";
import { searchOffline } from "./search-offline.ts";

const MAX_HITS = 100;

export const searchTool: Tool = defineTool({
  name: "search",
  title: "Search SAP documentation",
  description:
    "Search the documentation of ABAP, UI5, Fiori, CAP, BTP, HANA Cloud and Integration Suite. Ask in plain English " +
    "or give an identifier or error text as typed, and name the product. Each hit is a section with its best passage; " +
    "`fetch` opens its id.",
  input: z.object({
    query: requiredText(20_000).describe('E.g. "CAP draft handling" or "AUTHORITY-CHECK"'),
    k: z.number().optional().describe("Hits, 1 to 100; default 8"),
    includeOnline: z
      .boolean()
      .default(true)
      .describe("Also ask SAP Help, Community, Software Heroes and, if logged in, Notes"),
    includeSamples: z.boolean().default(true).describe("Include sample code and cheat sheets"),
    abapFlavor: z.enum(["standard", "cloud", "auto"]).default("auto").describe("Edition of the ABAP documentation"),
    sources: z
      .array(z.string().max(100))
      .max(200)
      .optional()
      .describe('Only these indexed sources, e.g. ["cap", "sapui5"]'),
    product: z.string().max(200).optional().describe("SAP Help only: a hit's metadata.productId"),
    version: z.string().max(200).optional().describe("SAP Help only: a hit's metadata.versionId"),
  }),
  live: true,
  async run({ includeOnline, k: given, ...filters }, call): Promise<SearchAnswer> {
    const { context } = call;
    const index = context.use(indexHolder).require();
    const k = clampCount(given, context.settings.defaultResults, MAX_HITS);
    const request = { ...filters, k };
    const offline = searchOffline(context, request);
    const online = includeOnline && !context.settings.offline;
    const findings = online ? searchWithLiveSources(request, offline, call) : offline;
    const notes = objectNotes(request.query, index);
    if (given !== undefined && given !== k) notes.push(`k was taken as ${k}.`);
    if (!online && (request.product || request.version))
      notes.push("product and version were not applied: they narrow only the live SAP Help search.");
    const found = await findings;
    return composeAnswer({ hits: found.hits, notes: [...found.notes, ...notes] }, request.query, k);
  },
  render: ({ results, notes = [] }) =>
    [
      ...notes,
      ...results.map(({ id, title, url, snippet }, at) =>
        [`${at + 1}. ${title}`, id, url, ...snippet.split("\n")].join("\n   "),
      ),
    ].join("\n\n"),
});
