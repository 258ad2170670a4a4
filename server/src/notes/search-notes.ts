import { UserError } from "../../../shared/src/errors.ts";
import type { Call } from "../tools/tool.ts";
import { fillTemplate } from "./addresses.ts";
import { searchCoveo } from "./coveo.ts";
import { isFailure, PortalFailure, withPageFallback } from "./failure.ts";
import { namedNotes, namesOnlyNotes } from "./named-notes.ts";
import { readDetail } from "./note-detail.ts";
import type { NoteHit } from "./note.ts";
import { withPortal } from "./portal-queue.ts";
import type { Portal, Turn } from "./portal.ts";

export interface NotesQuery {
  query: string;
  limit: number;
  /** For a caller with a deadline: no browser is waited for, and a query of only numbers is only looked up. */
  quick?: boolean;
}

export interface NotesFindings {
  /** `exact` marks a note that the query names. */
  hits: (NoteHit & { exact?: true })[];
  notes: string[];
}

export function searchNotes(request: NotesQuery, call: Call): Promise<NotesFindings> {
  return withPortal(call, async (portal, { signal }) => {
    const turn = { signal, quick: request.quick };
    const named = await lookUpNamed(portal, request.query, turn);
    const answered = named.hits.length >= request.limit || (request.quick && namesOnlyNotes(request.query));
    if (named.hits.length > 0 && answered) return { ...named, hits: named.hits.slice(0, request.limit) };
    const found = await searchText(portal, request, turn).catch((error: unknown): NotesFindings => {
      if (named.hits.length === 0 || !(error instanceof UserError)) throw error;
      return { hits: [], notes: [`The search for further notes failed. ${error.message}`] };
    });
    const further = found.hits.filter((hit) => !named.hits.some(({ number }) => number === hit.number));
    return { hits: [...named.hits, ...further].slice(0, request.limit), notes: [...named.notes, ...found.notes] };
  });
}

/** Coveo may not find a note by its number. */
async function lookUpNamed(portal: Portal, query: string, turn: Turn): Promise<NotesFindings> {
  const findings: NotesFindings = { hits: [], notes: [] };
  for (const { number, certain } of namedNotes(query)) {
    try {
      const { hit } = await readDetail(portal, number, turn);
      findings.hits.push(certain ? { ...hit, exact: true } : hit);
    } catch (error) {
      if (!(error instanceof PortalFailure) || isFailure(error, "expired")) throw error;
      if (certain) findings.notes.push(`SAP Note ${number}: ${error.message}`);
      if (error.kind === "down") break;
    }
  }
  return findings;
}

function searchText(portal: Portal, { query, limit, quick }: NotesQuery, turn: Turn): Promise<NotesFindings> {
  const fromCoveo = async (): Promise<NotesFindings> => {
    const { hits, resultsRead } = await searchCoveo(portal, query, limit, turn);
    if (quick || hits.length > 0 || resultsRead === 0) return { hits, notes: [] };
    const noNote = `None of the ${resultsRead} results is a note or KBA. If every query says so, SAP may have renamed its fields: run \`sap-docs notes diagnose\`.`;
    return { hits, notes: [noNote] };
  };
  const fromPage = async (): Promise<NotesFindings> => {
    const { hitsOnPage } = await import("./portal-pages.ts");
    const url = fillTemplate(portal.settings.searchUrl, query);
    const hits = await portal.readPage(url, turn.signal, (page) => hitsOnPage(page, portal));
    return { hits, notes: ["The search service failed, so these are the notes linked on the portal's search page."] };
  };
  return quick ? fromCoveo() : withPageFallback(fromCoveo, fromPage);
}
