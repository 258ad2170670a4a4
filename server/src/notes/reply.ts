import { isSignInAddress } from "./addresses.ts";
import type { NotesSettings } from "./settings.ts";

export const MAX_BODY_BYTES = 10_000_000;
/** In the script of the page that a dead session gets with status 200. */
export const STUB_MARKER = "fragmentAfterLogin";
/** The second makes the portal answer a dead session with 401 rather than a page. */
export const API_HEADERS = { accept: "application/json", "x-requested-with": "XMLHttpRequest" };

export interface Reply {
  url: string;
  status: number;
  body: string;
  headers?: Pick<Headers, "get" | "getSetCookie">;
}

/** Nothing when the body is not JSON. The parser's own error would quote protected text. */
export function jsonOf({ body }: Reply): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

export function isHtmlInsteadOfJson({ status, body }: Reply): boolean {
  return status === 200 && body.trimStart().startsWith("<");
}

/** For a reply of the portal where JSON was due. */
export function looksSignedOut(reply: Reply, settings: NotesSettings): boolean {
  const location = reply.status >= 300 && reply.status < 400 && reply.headers?.get("location");
  const target = location && URL.parse(location, reply.url);
  return target ? isSignInAddress(target, settings) : reply.status === 401 || isHtmlInsteadOfJson(reply);
}
