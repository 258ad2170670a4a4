import { existsSync } from "node:fs";
import type { Context } from "../context.ts";
import { withDeadline } from "../live/abort.ts";
import type { LiveSource } from "../live/live-source.ts";
import { SiteError, whyTurnedOff, type FailureKind, type Site } from "../live/site.ts";
import { whyNotesAreOff } from "../notes/availability.ts";
import { LOGIN_COMMAND } from "../notes/failure.ts";
import { notesSources } from "../notes/live-sources.ts";
import { sessionFile } from "../notes/session-file.ts";
import { communitySource } from "../online/community/source.ts";
import { readCatalogue } from "../online/discovery/catalogue.ts";
import { helpSource } from "../online/help/source.ts";
import { heroesSource } from "../online/heroes/source.ts";
import { communitySite, discoverySite, helpSite, heroesSite } from "../online/sites.ts";
import type { Call } from "../tools/tool.ts";
import { check, type Check, type Verdict } from "./check.ts";

const TRIAL = { query: "ABAP", k: 5, includeSamples: true, abapFlavor: "auto" } as const;
const NOTES_LIMIT_MS = 30_000;

const REMEDIES: Record<FailureKind, string> = {
  unreachable: "Check the network. Behind a proxy set HTTPS_PROXY, and NODE_EXTRA_CA_CERTS if it inspects TLS.",
  timeout: "A firewall may be dropping the connection; behind a proxy set HTTPS_PROXY.",
  refused: "The service does not accept requests from this address now. Try later or from another network.",
  rejected: "The service is failing or has changed. Try later, and update sap-docs-mcp if it persists.",
  malformed: "A proxy or bot filter may be answering in its place. If not, update sap-docs-mcp.",
};

/** Gives the number of results. */
type Trial = (call: Call) => Promise<number>;
const searchOf =
  (source: LiveSource): Trial =>
  async (call) =>
    (await source.search(TRIAL, call)).hits.length;

const TRIALS: [Site, Trial][] = [
  [helpSite, searchOf(helpSource)],
  [communitySite, searchOf(communitySource)],
  [heroesSite, searchOf(heroesSource)],
  [discoverySite, async (call) => (await readCatalogue(call)).length],
];

export function checkLiveSources(context: Context): Promise<Check>[] {
  return [
    ...TRIALS.map(([site, trial]) => check(site.label, () => examineSite(site, trial, context))),
    ...notesSources.map((source) => check(source.label, () => examineNotes(source, context))),
  ];
}

async function examineSite(site: Site, trial: Trial, context: Context): Promise<Verdict> {
  if (context.settings.offline) return { state: "off", detail: "--offline is set." };
  const turnedOff = whyTurnedOff(site, context);
  if (turnedOff) return { state: "off", detail: turnedOff };
  const { online } = context.settings;
  const { baseUrl } = site.access(online);
  const started = performance.now();
  try {
    const count = await trial({ context, signal: new AbortController().signal });
    const ms = Math.round(performance.now() - started);
    const detail = `${baseUrl} sent ${count} results in ${ms} ms.`;
    if (count === 0) return { state: "warn", detail, remedy: REMEDIES.rejected };
    if (ms <= online.searchDeadlineMs || site === discoverySite) return { state: "ok", detail };
    return { state: "warn", detail, remedy: "`search` does not wait that long. Raise SAP_DOCS_LIVE_DEADLINE_MS." };
  } catch (error) {
    if (!(error instanceof SiteError)) throw error;
    const rest = online.sites.filter((id) => id !== site.id).join() || "none";
    const remedy = `${REMEDIES[error.kind]} To do without it, set SAP_DOCS_LIVE_SOURCES=${rest}.`;
    return { state: "fail", detail: `${baseUrl}: ${error.reason}.`, remedy };
  }
}

async function examineNotes(source: LiveSource, context: Context): Promise<Verdict> {
  const turnedOff = whyNotesAreOff(context);
  if (turnedOff) return { state: "off", detail: turnedOff };
  const { sessionFile: file } = context.settings.notes;
  if (!existsSync(file)) return { state: "off", detail: `Not signed in. With an S-user, run ${LOGIN_COMMAND}.` };
  context.use(sessionFile).require();
  const late = (): Error => new SiteError(source, "timeout", `timed out. ${REMEDIES.timeout.slice(0, -1)}`);
  await withDeadline({ ms: NOTES_LIMIT_MS, late }, (signal) => source.search(TRIAL, { context, signal }));
  return { state: "ok", detail: `The session in ${file} works.` };
}
