import { z } from "zod";
import { UserError } from "../../../shared/src/errors.ts";
import { fetchLive } from "../live/fetch-live.ts";
import type { DocsIndex } from "../store/docs-index.ts";
import { indexHolder } from "../store/index-holder.ts";
import { pageByKey } from "../store/pages.ts";
import { defineTool, requiredText, type Tool } from "../tools/tool.ts";
import { documentPart, type FetchedDocument } from "./document.ts";
import { fetchOffline, listSource } from "./fetch-offline.ts";
import { isUrl } from "./resolve-id.ts";
import { similarIds } from "./suggest.ts";

export const fetchTool: Tool = defineTool({
  name: "fetch",
  title: "Read a documentation page",
  description:
    "Read a search hit as Markdown. An id with #section gives that section; a long page gives its start, an outline " +
    "and nextOffset.",
  input: z.looseObject({
    id: requiredText(2000).describe("An id from search, or the page's URL"),
    offset: z.int().min(0).default(0).describe("nextOffset of the previous part"),
  }),
  live: true,
  // Clients of mcp-sap-docs may send `library_id` and `topic` instead.
  normalise: (given) => ({ ...given, id: given.library_id || given.id }),
  async run({ id, offset, topic }, call): Promise<FetchedDocument> {
    const holder = call.context.use(indexHolder);
    const loio = call.context.settings.offline && /^sap-help-([0-9a-f]{32})(?:@|$)/.exec(id)?.[1];
    const indexedId = (loio && holder.index && pageByKey(holder.index, `loio:${loio}`)?.id) || id;
    const stored = holder.index && fromIndex(holder.index, indexedId, offset, topic);
    if (stored) return stored;
    const live = await fetchLive(id, call);
    if (live) return documentPart(live, offset);
    throw unknown(holder.require(), id);
  },
  render: ({ url, text, outline, notes = [] }) => [url, text, outline, ...notes].filter(Boolean).join("\n\n"),
});

function fromIndex(index: DocsIndex, id: string, offset: number, topic: unknown): FetchedDocument | undefined {
  const inTopic =
    typeof topic === "string" &&
    topic &&
    (fetchOffline(index, `${id}/${topic}`, offset) ?? listSource(index, id, offset, topic));
  return inTopic || fetchOffline(index, id, offset);
}

function unknown(index: DocsIndex, id: string): UserError {
  const missing = index.missing.find((source) => `${id}/`.replace(/^\//, "").startsWith(`${source.id}/`));
  if (missing) return new UserError(`The source ${missing.id} is missing from this index: ${missing.reason}.`);
  if (isUrl(id)) return new UserError("No indexed page or live source has that URL. Call `search` with its topic.");
  const similar = similarIds(index, id);
  return new UserError(
    `Nothing has the id ${JSON.stringify(id.slice(0, 200))}. Call \`search\`${similar.length > 0 ? `, or try: ${similar.join(", ")}` : "."}`,
  );
}
