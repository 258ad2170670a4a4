import { UserError } from "../../../shared/src/errors.ts";
import type { Call } from "../tools/tool.ts";
import type { LivePage } from "./live-source.ts";
import { OFFLINE } from "./site.ts";

/** The page, or nothing when no live source owns `id`. */
export async function fetchLive(id: string, call: Call): Promise<LivePage | undefined> {
  // An id of the index: a mistyped one need not load the adapters.
  if (id.startsWith("/")) return undefined;
  const { liveSources } = await import("./sources.ts");
  const source = liveSources.find((candidate) => candidate.owns(id, call.context));
  if (source && call.context.settings.offline) {
    throw new UserError(`That page is not in the index and would have to come from ${source.label}. ${OFFLINE}`);
  }
  return source?.fetch(id, call);
}
