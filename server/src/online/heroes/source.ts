import { z } from "zod";
import { UserError } from "../../../../shared/src/errors.ts";
import { requestSite } from "../../live/client.ts";
import { htmlToText } from "../../live/html-text.ts";
import { jsonReader, looseText, optionalListOf } from "../../live/json-reply.ts";
import type { LiveSource } from "../../live/live-source.ts";
import { partialResults, uniqueBy } from "../../live/partial-results.ts";
import { linkedUrl, ownUrl, whyTurnedOff } from "../../live/site.ts";
import { fetchWebPage } from "../../live/web-page.ts";
import type { Hit } from "../../search/hit.ts";
import type { Call } from "../../tools/tool.ts";
import { heroesSite } from "../sites.ts";

const ID_PREFIX = "software-heroes-";
const MAX_RESULTS = 200;

const result = z.object({ HEAD: looseText, TEXT: looseText, LINK: looseText.refine(Boolean), DATE: looseText });
// With no hits, `data` may be anything but a list.
const results = z.preprocess((data) => (Array.isArray(data) ? data.slice(0, MAX_RESULTS) : []), optionalListOf(result));
const read = jsonReader(
  heroesSite,
  z.object({ status: z.literal(true), data: results.default([]) }),
  (json) => json.status === false && (json.msg || "a failure"),
);

const idOf = (url: URL): string => ID_PREFIX + url.pathname + url.search;
const isPage = (url: URL | undefined): url is URL => url !== undefined && !/^\/+api\//i.test(url.pathname);
// These fields hold entities but no tags.
const plain = (text: string): string => htmlToText(text.replaceAll("<", "&lt;"));

async function searchIn(language: string, query: string, call: Call): Promise<Hit[]> {
  const data = {
    id_user: "",
    id_pass: "",
    id_error: "",
    id_hfld_evt: "",
    id_hfld_obj: "",
    id_stay: "X",
    id_search_pattern: query.replace(/\s+/g, " ").trim(),
    id_langu: language,
    id_page: "search",
    id_search_articles: "X",
    id_search_pages: "X",
    id_search_code: "X",
    id_search_feed: "",
    id_search_sort: "DATE_DESC",
  };
  const form = new URLSearchParams({ meth: "START_SEARCH_JSON", data: JSON.stringify(data) });
  const headers = { "x-client": call.context.settings.online.heroesClient };
  const reply = await requestSite(heroesSite, { path: "/api/core", form, headers, read }, call);
  return reply.data.flatMap(({ HEAD, TEXT, LINK, DATE }) => {
    const url = linkedUrl(heroesSite, LINK, call.context);
    if (!isPage(url)) return [];
    const text = { title: plain(HEAD).slice(0, 200), snippet: plain(TEXT.slice(0, 2000)) };
    return {
      id: idOf(url),
      ...text,
      url: url.href,
      source: heroesSite.id,
      score: 0,
      details: { date: DATE.slice(0, 10) },
    };
  });
}

export const heroesSource: LiveSource = {
  id: heroesSite.id,
  label: heroesSite.label,
  weight: 0.65,
  ranked: false,
  enabled: (context) => !whyTurnedOff(heroesSite, context),
  async search({ query }, call) {
    const { items, notes } = await partialResults({
      "English results": searchIn("en", query, call),
      "German results": searchIn("de", query, call),
    });
    return { hits: uniqueBy(items, (hit) => hit.id), notes };
  },
  owns: (id, context) => id.startsWith(ID_PREFIX) || Boolean(ownUrl(heroesSite, id, context)),
  async fetch(id, call) {
    const link = id.startsWith(`${ID_PREFIX}/`) ? heroesSite.publicOrigin + id.slice(ID_PREFIX.length) : id;
    const url = ownUrl(heroesSite, link, call.context);
    if (!isPage(url)) throw new UserError("That id names no Software Heroes page. Search again, or pass the URL.");
    const page = await fetchWebPage(heroesSite, url, call);
    return {
      ...page,
      id: idOf(url),
      url: url.href,
      metadata: { source: heroesSite.id, sourceKind: "software_heroes" },
    };
  },
};
