import { posix } from "node:path";
import { unescape } from "node:querystring";
import type { Source } from "../../sources/schema.ts";
import { fileUrl, sectionUrl } from "../url-rule.ts";
import type { Place, Places } from "./dialect.ts";
import type { LinkTarget, ResolveLink } from "./markdown/inline-run.ts";
import { FOLDER_PAGE, MARKDOWN_FILE } from "./places.ts";

/** Makes, for each file of a source, the function that resolves its links. */
export function linkResolvers(source: Source, places: Places, unlinked?: RegExp): (file: string) => ResolveLink {
  const byKey = new Map<string, [file: string, place: Place]>();
  const byUrl = new Map<string, [file: string, place: Place]>();
  for (const [file, place] of places) {
    byKey.set(keyOf(file), [file, place]);
    byUrl.set(keyOf(place.url), [place.file, place]);
  }
  const site = source.url?.rule === "site" ? source.url.base : undefined;

  function resolve(href: string, from: string): LinkTarget {
    if (/^([a-z][\w+.-]*:|\/\/)/i.test(href)) return { url: externalUrl(href) };
    const [, written = "", fragment = ""] = /^([^#?]*)(?:[^#]*#|\?id=)?(.*)/.exec(href)!;
    const [path, anchor] = [unescape(written), unescape(fragment)];
    const target = path === "" ? from : posix.join(path.startsWith("/") ? "." : posix.dirname(from), path);
    // Sites also allow links from one published address to another.
    const published = site && URL.parse(written, written.startsWith("/") ? site : places.get(from)?.url)?.href;
    const rooted = site && written.startsWith("/") ? site + written.slice(1) : published;
    const found = byKey.get(keyOf(target)) ?? byUrl.get(keyOf(rooted || "")) ?? byUrl.get(keyOf(published || ""));
    if (!found) {
      const isPage = rooted && !/\.\w{1,5}$/.test(path);
      return { url: isPage ? sectionUrl(source, rooted, anchor) : sectionUrl(source, fileUrl(source, target), anchor) };
    }
    const [file, place] = found;
    const url = sectionUrl(source, place.url, anchor);
    return place.file === from ? { url, isLocal: true } : { url: unlinked?.test(file) ? undefined : url, file, anchor };
  }

  // Pages of one folder mostly link to the same few others.
  const known = new Map<string, LinkTarget>();
  return (from) => {
    const folder = posix.dirname(from);
    return (href) => {
      const key = `${folder}\n${href}`;
      const cached = known.get(key);
      if (cached && cached.file !== from) return cached;
      const target = resolve(href.trim(), from);
      if (target.file !== undefined && !site?.includes("#")) known.set(key, target);
      return target;
    };
  };
}

/** The same for every way to write a link to one page. */
function keyOf(path: string): string {
  const bare = path
    .replace(MARKDOWN_FILE, "")
    .replace(/\.html?$/i, "")
    .replace(FOLDER_PAGE, "");
  return bare.replace(/\/$/, "").replace(/^\.$/, "").toLowerCase();
}

function externalUrl(href: string): string | undefined {
  if (!/^(https?:|mailto:|\/\/)/i.test(href)) return undefined;
  return (href.startsWith("//") ? `https:${href}` : href).replaceAll(" ", "%20");
}
