import { unescape } from "node:querystring";
import { UserError } from "../../../../shared/src/errors.ts";
import { helpSite } from "../sites.ts";

export const ID_PREFIX = "sap-help-";
const TOPIC_ID = /^([0-9a-f]{32})(?:~([^@]+))?(?:@([^/]+)\/([^/]+))?$/i;
const LOIO_FILE = /^([0-9a-f]{32})(?:\.html?)?$/i;

/** A topic of a guide. Without `guide` it has to be looked up by its loio. */
export interface Topic {
  /** `<loio>.html` or a readable name. */
  file: string;
  guide?: { product: string; deliverable: string };
  version?: string;
}

export const loioOf = (file: string): string | undefined => LOIO_FILE.exec(file)?.[1]?.toLowerCase();

/** Where a page's text comes from: the portal's services for a topic, or the URL itself for a static file. */
export function locate(url: URL): Topic | URL | undefined {
  const [area, ...rest] = url.pathname.split("/").filter(Boolean).map(decoded);
  const version = url.searchParams.get("version") || undefined;
  if (area === "docs" && rest.length >= 2 && rest.length <= 3) {
    return { guide: { product: rest[0]!, deliverable: rest[1]! }, file: rest[2] ?? "", version };
  }
  if (area === "doc") {
    // The frame of the ABAP keyword documentation names its page in `file`.
    const framed = /^[\w.-]+\.html?$/.exec(url.searchParams.get("file") ?? "")?.[0];
    return new URL(framed ?? url.origin + url.pathname, url);
  }
  const file = rest.at(-1) ?? "";
  if (!loioOf(file) || (area !== "viewer" && area !== "docs")) return undefined;
  return { file, version: area === "viewer" && rest.length === 4 ? rest[1] : version };
}

/** One loio serves many products and releases, so an id names those too. */
export function idOf(place: Topic | URL): string {
  if (place instanceof URL) return ID_PREFIX + place.pathname;
  const { file, guide, version } = place;
  const loio = loioOf(file);
  if (!loio) return ID_PREFIX + urlOf(place).slice(helpSite.publicOrigin.length);
  const release = version ? `~${encodeURIComponent(version)}` : "";
  return `${ID_PREFIX}${loio}${release}${guide ? `@${pathOf(guide.product, guide.deliverable)}` : ""}`;
}

export function placeOf(id: string): Topic | URL {
  const rest = id.slice(ID_PREFIX.length);
  const [, loio, version, product, deliverable] = TOPIC_ID.exec(rest) ?? [];
  if (loio) {
    const guide = product ? { product: decoded(product), deliverable: decoded(deliverable!) } : undefined;
    return { file: `${loio.toLowerCase()}.html`, guide, version: version && decoded(version) };
  }
  const place = rest.startsWith("/") && locate(new URL(helpSite.publicOrigin + rest));
  if (!place) throw new UserError("That id does not say where its SAP Help page is. Search again, or pass the URL.");
  return place;
}

export function urlOf({ guide, file, version }: Topic): string {
  const path = guide ? pathOf(guide.product, guide.deliverable, file) : pathOf(file);
  return `${helpSite.publicOrigin}/docs/${path}${version ? `?version=${encodeURIComponent(version)}` : ""}`;
}

function pathOf(...segments: string[]): string {
  return segments.filter(Boolean).map(encodeURIComponent).join("/");
}

/** Tolerates stray percent signs and lone surrogates, which would make encoding throw. */
function decoded(segment: string): string {
  return Buffer.from(unescape(segment)).toString();
}
