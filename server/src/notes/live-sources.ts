import { messageOf, UserError } from "../../../shared/src/errors.ts";
import type { Context } from "../context.ts";
import type { LiveSource } from "../live/live-source.ts";
import { isPortalHost, noteNumber, noteNumberInUrl } from "./addresses.ts";
import { whyNotesAreOff } from "./availability.ts";
import { isFailure } from "./failure.ts";
import { sessionFile } from "./session-file.ts";

const SOURCE = "sap-notes";
const ID_PREFIX = "sap-note-";
const MAX_HITS = 10;
const SAP_NOTE_HOST = /^(me|service|([\w-]+\.)*support)\.sap\.com$/;

function numberOf(id: string, { settings }: Context): string | undefined {
  if (id.startsWith(ID_PREFIX)) return noteNumber(id.slice(ID_PREFIX.length));
  const url = URL.parse(id);
  return url && (isPortalHost(url, settings.notes) || SAP_NOTE_HOST.test(url.host)) ? noteNumberInUrl(id) : undefined;
}

const sapNotes: LiveSource = {
  id: SOURCE,
  label: "SAP Notes",
  weight: 0.8,
  ranked: true,
  enabled: (context) => !whyNotesAreOff(context) && context.use(sessionFile).find() !== undefined,

  async search({ query, k }, call) {
    const { searchNotes } = await import("./search-notes.ts");
    const request = { query, limit: Math.min(k, MAX_HITS), quick: true };
    const found = await searchNotes(request, call).catch((error: unknown) => {
      // Thrown, it would pause this source, and a new login would not take effect at once.
      if (isFailure(error, "expired")) return { hits: [], notes: [`SAP Notes not searched. ${messageOf(error)}`] };
      throw error;
    });
    const hits = found.hits.map(({ number, title, url, excerpt, component, exact }, rank) => ({
      id: ID_PREFIX + number,
      title: `${number} - ${title}`,
      url,
      snippet: excerpt ?? title,
      source: SOURCE,
      score: 1 / (rank + 1),
      details: { ...(component && { component }), ...(exact && { exact }) },
    }));
    return { hits, notes: found.notes };
  },

  owns: (id, context) => numberOf(id, context) !== undefined,

  async fetch(id, call) {
    const reason = whyNotesAreOff(call.context);
    if (reason) throw new UserError(reason);
    const { readNote } = await import("./read-note.ts");
    const { number, title, url, markdown, component } = await readNote(numberOf(id, call.context)!, call);
    const metadata = { source: SOURCE, ...(component && { component }) };
    return { id: ID_PREFIX + number, title: `${number} - ${title}`, url, markdown, metadata };
  },
};

export const notesSources: LiveSource[] = [sapNotes];
