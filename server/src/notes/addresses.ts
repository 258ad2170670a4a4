import type { NotesSettings } from "./settings.ts";

const LOGIN_HOST = /^accounts\.sap\.(com|cn)$|(^|\.)authentication\./;
const LOGIN_PATH = /\/(saml2\/idp|oauth2?\/authorize|login|logon|signin)(\/|$)/i;
const NOTE_IN_URL = /(?:\/(?:notes?|sapnotes|knowledge\/[a-z]{2})\/|[?&#]note[_-]?number=)(\d{4,10})(?![\w-]|\.\d)/i;

export function fillTemplate(template: string, value: string): string {
  // The round trip replaces half a surrogate pair, which cannot be encoded.
  return template.replace(/\{(id|query)\}/g, encodeURIComponent(Buffer.from(value).toString()));
}

export function coveoSearchUrl({ coveoSearchUrl: given, coveoOrganisation: org }: NotesSettings): string {
  return given ?? `https://${org}.org.coveo.com/rest/search/v2?organizationId=${org}`;
}

export function isPortalHost(url: URL, settings: NotesSettings): boolean {
  const { noteUrl, detailUrl, searchUrl, probeUrl, coveoTokenUrl } = settings;
  return [noteUrl, detailUrl, searchUrl, probeUrl, coveoTokenUrl].some((it) => URL.parse(it)?.host === url.host);
}

/**
 * Whether being sent to `url` means being asked to sign in. Any host but the portal counts, because companies bring
 * their own identity providers. The query never counts: people search for "SAP Logon".
 */
export function isSignInAddress(url: URL, settings: NotesSettings): boolean {
  return !isPortalHost(url, settings) || LOGIN_HOST.test(url.hostname) || LOGIN_PATH.test(url.pathname);
}

export function noteNumberInUrl(url: string): string | undefined {
  return noteNumber(NOTE_IN_URL.exec(url)?.[1] ?? "");
}

/** Without the spaces and zeros that the portal pads numbers with. */
export function noteNumber(padded: string): string | undefined {
  return /^\d{4,10}$/.test(padded.trim()) ? String(Number(padded)).padStart(4, "0") : undefined;
}
