import type { DocsIndex } from "../store/docs-index.ts";
import { pageByKey, sectionsOf, type StoredPage, type StoredSection } from "../store/pages.ts";

export interface Target {
  page: StoredPage;
  sections: StoredSection[];
  section?: StoredSection;
  /** An anchor that was asked for and that the page lacks. */
  unknownAnchor?: string;
}

export const isUrl = (id: string): boolean => /^[a-z][a-z-]*:\/\//i.test(id);

export function resolveId(index: DocsIndex, id: string): Target | undefined {
  for (const [key, anchor] of isUrl(id) ? readingsOfUrl(id) : readingsOfId(id)) {
    const page = pageByKey(index, key);
    if (!page) continue;
    const sections = sectionsOf(index, page);
    const section = anchor ? findSection(sections.slice(1), anchor, id) : undefined;
    return { page, sections, section, unknownAnchor: section ? undefined : anchor };
  }
  return undefined;
}

type Reading = [key: string, anchor?: string];

function readingsOfId(given: string): Reading[] {
  const id = given.startsWith("/") ? given : `/${given}`;
  const hash = id.lastIndexOf("#");
  const [path, anchor] = hash < 0 ? [id] : [id.slice(0, hash), id.slice(hash + 1)];
  return [[id], [path, anchor], [path.replace(/\.(mdx?|js)$/i, ""), anchor]];
}

function readingsOfUrl(url: string): Reading[] {
  // Sites that route by the hash have anchors of their own making.
  const [, address = url, anchor] = /^(.+)(?:#(?!\/)|\?id=|\.html%23)([^#]*)$/.exec(url) ?? [];
  const readings: Reading[] = [[url], [address, anchor]];
  // Another release of a page is the live service's to give.
  if (/[?&]version=(?!cloud|latest)/i.test(address)) return readings;
  const bare = address.replace(/index\.htm\?file=/, "").replace(/\?.*/, "");
  readings.push([bare, anchor], [bare.replace(/\.htm$/, ".html"), anchor], [bare.replace(/\.html$/, ""), anchor]);
  const loio = /^https:\/\/help\.sap\.com\/.*\b([0-9a-f]{32})(\.html)?$/.exec(bare)?.[1];
  if (loio) readings.push([`loio:${loio}`, anchor]);
  // A UI5 API member is a path below its class.
  const member = /^(.*#\/api\/[^/]+)\/\w+\/(\w+)$/.exec(url);
  return member ? [...readings, [member[1]!, member[2]]] : readings;
}

function findSection(sections: StoredSection[], anchor: string, id: string): StoredSection | undefined {
  const squash = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");
  const squashed = squash(anchor);
  return (
    sections.find(({ url }) => url === id) ??
    sections.find(({ slug }) => slug === anchor) ??
    sections.find(({ url }) => url.endsWith(`#${anchor}`)) ??
    sections.find(({ slug, heading }) => squash(slug) === squashed || squash(heading) === squashed)
  );
}
