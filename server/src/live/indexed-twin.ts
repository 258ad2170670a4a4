import type { Context } from "../context.ts";
import type { Hit, SearchRequest } from "../search/hit.ts";
import type { IndexedTwin } from "./fuse.ts";

const pageAddress = (url: string): string => url.split(/[?#]/, 1)[0]!.toLowerCase();

export function indexedTwins(offline: Hit[], request: SearchRequest, _context: Context): IndexedTwin {
  return (live) => {
    // The index holds one release, which need not be the one asked for.
    if (request.version && live.details?.versionId === request.version) return undefined;
    const address = pageAddress(live.url);
    return offline.find((hit) => (live.loio && hit.loio === live.loio) || pageAddress(hit.url) === address);
  };
}
