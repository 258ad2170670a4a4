import { UserError } from "../../../shared/src/errors.ts";
import type { Context } from "../context.ts";
import type { Settings } from "../settings/settings.ts";

/** Longer queries are probably pasted code or traces, which may be confidential. */
export const MAX_LIVE_QUERY = 300;
export const LONG_QUERY = `A query over ${MAX_LIVE_QUERY} characters may be pasted code, so it went to no outside service.`;
export const OFFLINE = "This server runs with --offline and opens no outbound connection.";

/** A public web service that the shared client calls. */
export interface Site {
  id: Settings["online"]["sites"][number];
  label: string;
  /** Of the links that callers see, wherever requests go. */
  publicOrigin: string;
  access(settings: Settings["online"]): { baseUrl: string; timeoutMs: number; cacheMs: number };
}

/** `refused`: 401, 403 or 429. `rejected`: the service found fault with this request, or broke on it. */
export type FailureKind = "unreachable" | "timeout" | "refused" | "rejected" | "malformed";

export class SiteError extends UserError {
  readonly kind: FailureKind;
  /** The message without the service's name. */
  readonly reason: string;

  constructor(site: { label: string }, kind: FailureKind, reason: string) {
    super(`${site.label}: ${reason}.`);
    this.kind = kind;
    this.reason = reason;
  }
}

export function whyTurnedOff(site: Site, { settings }: Context): string | undefined {
  if (settings.offline) return `${site.label} is a live service. ${OFFLINE}`;
  if (settings.online.sites.includes(site.id)) return undefined;
  return `${site.label} is turned off on this server: SAP_DOCS_LIVE_SOURCES does not list ${site.id}.`;
}

/** The public form of an absolute link, or nothing when it leads away from the site. */
export function ownUrl(site: Site, link: string, { settings }: Context): URL | undefined {
  const { baseUrl } = site.access(settings.online);
  const url = URL.parse(link.startsWith(`${baseUrl}/`) ? site.publicOrigin + link.slice(baseUrl.length) : link);
  if (!url || !/^https?:$/.test(url.protocol) || url.host !== new URL(site.publicOrigin).host) return undefined;
  return new URL(site.publicOrigin + url.pathname + url.search);
}

/** As `ownUrl`, for a link in one of the site's replies, which may be relative. */
export function linkedUrl(site: Site, link: string, context: Context): URL | undefined {
  return ownUrl(site, URL.parse(link, site.publicOrigin)?.href ?? "", context);
}
