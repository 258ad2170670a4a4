import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { messageOf } from "../../../shared/src/errors.ts";
import type { Context, Service } from "../context.ts";
import { queryEmbedder } from "../embed/query-embedder.ts";
import type { DocsIndex } from "../store/docs-index.ts";
import { indexHolder } from "../store/index-holder.ts";
import { toolCalls } from "../tools/call-tool.ts";
import { composeAnswer } from "./answer.ts";
import { loadForSearch } from "./load.ts";
import { vocabulary } from "./query/vocabulary.ts";
import { searchOffline } from "./search-offline.ts";

const REHEARSALS = 150;
const PAGES_PER_REHEARSAL = 50;

/** Loads what the first search would wait for, of this index and of each that replaces it. */
export function warmUp(context: Context): void {
  // V8 would let garbage grow to four times the live heap, which costs a server 30 MB and saves it no time.
  setFlagsFromString("--heap-growing-percent=50");

  const load = (index: DocsIndex): void => {
    if (index.manifest.modelFingerprint) void context.use(queryEmbedder).embed("warm up");
    loadForSearch(index);
    // Over stdio each client has a server of its own, which would rehearse more than it ever searches.
    if (context.transport === "http")
      rehearse(context, index).catch((error: unknown) => context.log.error(messageOf(error)));
  };
  const holder = context.use(indexHolder);
  holder.prepare = load;
  try {
    if (holder.index) load(holder.index);
    context.use(vocabulary);
  } catch (error) {
    context.log.error(messageOf(error));
  }
}

/** `over` once a client has called a tool, or the server is closing. */
const quietSpell: Service<{ over: boolean }> = {
  create() {
    const spell = { over: false };
    toolCalls.subscribe(() => (spell.over = true));
    return spell;
  },
  close: (spell) => void (spell.over = true),
};

/** Searches for page titles until a client comes, so that the code is compiled when one does. */
async function rehearse(context: Context, index: DocsIndex): Promise<void> {
  const spell = context.use(quietSpell);
  const pages = index.manifest.sources.reduce((sum, source) => sum + source.pages, 0);
  const step = Math.max(PAGES_PER_REHEARSAL, Math.ceil(pages / REHEARSALS));
  const titleOf = index.database.prepare<[number], string>("SELECT title FROM pages WHERE id = ?").pluck();
  for (let page = step; page < pages; page += step) {
    await setImmediate();
    if (spell.over) return;
    const query = titleOf.get(page)!;
    composeAnswer(await searchOffline(context, { query, k: 8, includeSamples: true, abapFlavor: "auto" }), query, 8);
  }
}
