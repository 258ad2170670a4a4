import type { Context } from "../context.ts";
import { resolveId } from "../fetch/resolve-id.ts";
import type { Hit, SearchRequest } from "../search/hit.ts";
import { scopeOf } from "../search/scope.ts";
import { indexHolder } from "../store/index-holder.ts";
import { pageByKey } from "../store/pages.ts";
import type { IndexedTwin } from "./fuse.ts";

/** A live hit's twin is the offline hit in the same page, or else that page if the request's filters allow it. */
export function indexedTwins(offline: Hit[], request: SearchRequest, context: Context): IndexedTwin {
  const index = context.use(indexHolder).require();
  const { sources } = scopeOf(index, request);
  return (live) => {
    // The index holds one release, which need not be the one asked for.
    if (request.version && live.details?.versionId === request.version) return undefined;
    const page = (live.loio && pageByKey(index, `loio:${live.loio}`)) || resolveId(index, live.url)?.page;
    if (!page) return undefined;
    const listed = offline.find(
      ({ id, loio }) => id === page.id || id.startsWith(`${page.id}#`) || (loio && loio === live.loio),
    );
    if (listed || !sources.some(({ id }) => id === page.source)) return listed;
    return { ...live, id: page.id, title: page.title, url: page.url, source: page.source, details: undefined };
  };
}
