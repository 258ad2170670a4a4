import { z } from "zod";
import { partOf } from "../tools/paging.ts";
import { clampCount, defineTool, requiredText, type Tool } from "../tools/tool.ts";
import { noteNumber } from "./addresses.ts";
import { whyNotesAreOff } from "./availability.ts";

const searchTool = defineTool({
  name: "sap_notes_search",
  title: "Search SAP Notes",
  description:
    "Search SAP Notes and Knowledge Base Articles (KBAs) for known errors and fixes, through the user's own S-user " +
    "login. Read a hit with sap_note_get.",
  input: z.object({
    query: requiredText(2000).min(2, "needs 2 characters").describe("Error text, keywords or a note number"),
    limit: z.number().default(10).describe("1 to 25"),
  }),
  live: true,
  unavailable: whyNotesAreOff,
  async run({ query, limit }, call) {
    const { searchNotes } = await import("./search-notes.ts");
    const applied = clampCount(limit, 10, 25);
    const { hits, notes } = await searchNotes({ query, limit: applied }, call);
    if (applied !== limit) notes.push(`limit is 1 to 25; ${applied} was used.`);
    return { results: hits, ...(notes.length > 0 && { notes }) };
  },
  render: ({ results, notes = [] }) =>
    [...notes, ...results.map(({ number, title, url }) => `${number} - ${title}\n   ${url}`)].join("\n\n") ||
    "No notes found.",
});

const getTool = defineTool({
  name: "sap_note_get",
  title: "Read an SAP Note",
  description:
    "Read an SAP Note or KBA as Markdown, with its validity, support packages, prerequisites and references. " +
    "Needs the user's own S-user login.",
  input: z.object({
    number: z.string().refine(noteNumber, "must be 4 to 10 digits").describe("4 to 10 digits"),
    offset: z.int().min(0).default(0).describe("nextOffset of the previous part"),
  }),
  live: true,
  unavailable: whyNotesAreOff,
  async run({ number, offset }, call) {
    const { readNote } = await import("./read-note.ts");
    const { markdown, ...note } = await readNote(noteNumber(number)!, call, { continued: offset > 0 });
    return { ...note, ...partOf(markdown, offset) };
  },
  render: ({ url, text, nextOffset }) => `${text}\n\n${url}${nextOffset ? `\nMore with --offset ${nextOffset}` : ""}`,
});

export const notesTools: Tool[] = [searchTool, getTool];
