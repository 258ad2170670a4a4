import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { coveoSearchUrl, fillTemplate, noteNumber } from "./addresses.ts";
import { PortalFailure, statusFailure } from "./failure.ts";
import { oneLine, plainTitle, type NoteHit } from "./note.ts";
import { plainRequest } from "./plain-request.ts";
import type { Portal, Turn } from "./portal.ts";
import { jsonOf, type Reply } from "./reply.ts";

const PAGE_SIZE = 50;
const MAX_PAGES = 3;
const TOKEN_LIFE_MS = 4 * 60_000;
const BACK_OFF_MS = [500, 1000];
const LONGEST_BACK_OFF_MS = 5000;
const MAX_EXCERPT = 300;

/** Any field may be a scalar or a list. */
const values = z.preprocess((given) => [given ?? []].flat(), z.array(z.coerce.string())).catch([]);
const rawSchema = z.object({ mh_id: values, source: values, mh_app_component: values, mh_description: values });
const resultSchema = z.object({
  title: z.string().catch(""),
  clickUri: z.string().catch(""),
  excerpt: z.string().catch(""),
  raw: rawSchema.catch(rawSchema.parse({})),
});
const pageSchema = z.object({ totalCount: z.number().catch(Infinity), results: z.array(resultSchema) });
const tokenSchema = z.object({ token: z.string().regex(/^[!-~]+$/) });

export interface CoveoFindings {
  hits: NoteHit[];
  /** Results of any kind: the index also holds blogs and documentation. */
  resultsRead: number;
}

export async function searchCoveo(portal: Portal, query: string, limit: number, turn: Turn): Promise<CoveoFindings> {
  const hits = new Map<string, NoteHit>();
  let resultsRead = 0;
  for (let page = 0; page < MAX_PAGES && hits.size < limit; page++) {
    const { results, totalCount } = await readPage(portal, query, page * PAGE_SIZE, turn);
    resultsRead += results.length;
    for (const hit of results.map((result) => asHit(result, portal))) {
      if (hit && !hits.has(hit.number)) hits.set(hit.number, hit);
    }
    if (results.length < PAGE_SIZE || resultsRead >= totalCount) break;
  }
  return { hits: [...hits.values()].slice(0, limit), resultsRead };
}

/** Only a live session gets one, so this also checks the session. */
export async function newSearchToken(portal: Portal, turn: Turn): Promise<string> {
  const reply = await portal.request(portal.settings.coveoTokenUrl, turn);
  if (reply.status !== 200) throw statusFailure(reply.status, reply.url);
  const token = tokenSchema.safeParse(jsonOf(reply)).data?.token;
  if (!token) throw new PortalFailure("changed", "SAP_COVEO_TOKEN_URL gave no token.");
  portal.session.searchToken = { value: token, issuedAt: Date.now() };
  return token;
}

async function readPage(portal: Portal, query: string, firstResult: number, turn: Turn) {
  const body = JSON.stringify({
    q: query,
    searchHub: portal.settings.coveoSearchHub,
    tab: "All",
    locale: "en-US",
    sortCriteria: "relevancy",
    numberOfResults: PAGE_SIZE,
    firstResult,
    fieldsToInclude: Object.keys(rawSchema.shape),
    enableQuerySyntax: false,
  });
  const kept = portal.session.searchToken;
  const token = kept && Date.now() - kept.issuedAt < TOKEN_LIFE_MS ? kept.value : await newSearchToken(portal, turn);
  let reply = await post(portal, body, token, turn);
  // Only the portal's answer proves that the session is dead.
  if ([401, 419].includes(reply.status)) reply = await post(portal, body, await newSearchToken(portal, turn), turn);
  if (reply.status !== 200) throw statusFailure(reply.status, reply.url);
  const page = pageSchema.safeParse(jsonOf(reply)).data;
  if (!page) throw new PortalFailure("changed", "The search service sent no list of results.");
  return page;
}

/** Coveo is another company's host: it gets the token and never a cookie. */
async function post({ context, settings }: Portal, body: string, token: string, turn: Turn): Promise<Reply> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json", accept: "application/json" };
  const send = (): Promise<Reply> =>
    plainRequest(coveoSearchUrl(settings), { method: "POST", headers, body }, { context, signal: turn.signal });
  let reply = await send();
  for (const backOffMs of BACK_OFF_MS) {
    const waitMs = Number(reply.headers?.get("retry-after")) * 1000 || backOffMs;
    if (reply.status !== 429 || waitMs > LONGEST_BACK_OFF_MS) break;
    await sleep(waitMs, undefined, { signal: turn.signal });
    reply = await send();
  }
  return reply;
}

function asHit({ title, clickUri, excerpt, raw }: z.output<typeof resultSchema>, portal: Portal): NoteHit | undefined {
  const linked = /\/sapnotes\/(\d{4,10})(?!\d)/.exec(clickUri)?.[1];
  const isNote = linked || raw.source.some((source) => /sap-note|knowledge-base-article/i.test(source));
  const number = isNote && (noteNumber(raw.mh_id[0] ?? "") ?? noteNumber(linked ?? ""));
  if (!number) return undefined;
  const shown = (text = ""): string | undefined =>
    oneLine(portal.session.mask(text)).slice(0, MAX_EXCERPT) || undefined;
  return {
    number,
    title: plainTitle(portal.session.mask(title), number),
    url: fillTemplate(portal.settings.noteUrl, number),
    component: shown(raw.mh_app_component[0]),
    excerpt: shown(excerpt || raw.mh_description[0]),
  };
}
