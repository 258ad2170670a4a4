import type { Call } from "../tools/tool.ts";
import { fillTemplate } from "./addresses.ts";
import { withPageFallback } from "./failure.ts";
import { readDetail } from "./note-detail.ts";
import { noteMarkdown } from "./note-markdown.ts";
import type { Note } from "./note.ts";
import { noteOnPage } from "./portal-pages.ts";
import { withPortal } from "./portal-queue.ts";
import type { Portal } from "./portal.ts";

/** In memory and for one login only. It keeps the parts of a long note consistent and spares the portal. */
const lastRead = new WeakMap<Portal, Note>();

export function readNote(
  number: string,
  call: Call,
  { continued = false }: { continued?: boolean } = {},
): Promise<Note> {
  return withPortal(call, async (portal, turn) => {
    const last = lastRead.get(portal);
    if (continued && last?.number === number) return last;
    const note = await withPageFallback(
      async () => {
        const { hit, detail } = await readDetail(portal, number, turn);
        return { ...hit, markdown: noteMarkdown(detail, hit) };
      },
      () =>
        portal.readPage(fillTemplate(portal.settings.noteUrl, number), turn.signal, (it) =>
          noteOnPage(it, number, portal),
        ),
    );
    note.markdown = portal.session.mask(note.markdown);
    lastRead.set(portal, note);
    return note;
  });
}
