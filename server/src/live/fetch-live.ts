import type { Call } from "../tools/tool.ts";
import type { LivePage } from "./live-source.ts";

/** The page, or nothing when no live source owns `id`. */
export async function fetchLive(_id: string, _call: Call): Promise<LivePage | undefined> {
  return undefined;
}
