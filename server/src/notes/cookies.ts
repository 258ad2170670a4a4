import { Cookie, CookieJar } from "tough-cookie";
import type { SavedCookie } from "./session-file.ts";

/** Only the cookies that a browser would send to `url`: the portal and the login host both set a JSESSIONID. */
export async function cookieHeader(cookies: SavedCookie[], url: string): Promise<string> {
  const jar = new CookieJar();
  for (const { name, value, domain, path, expires, secure } of cookies) {
    const scope = { domain: domain.replace(/^\./, ""), hostOnly: !domain.startsWith("."), path, secure };
    const until = expires < 0 ? "Infinity" : new Date(expires * 1000);
    await jar.store.putCookie(new Cookie({ key: name, value, expires: until, ...scope }));
  }
  // Header values are bytes.
  return Buffer.from(await jar.getCookieString(url)).toString("latin1");
}

/** `cookies` after the `Set-Cookie` headers of a reply from `url`. */
export async function withSetCookies(cookies: SavedCookie[], headers: string[], url: string): Promise<SavedCookie[]> {
  const keyOf = ({ name, domain, path, partitionKey }: SavedCookie): string =>
    JSON.stringify([name, domain, path, partitionKey]);
  const merged = new Map(cookies.map((cookie) => [keyOf(cookie), cookie]));
  for (const header of headers) {
    const set = await new CookieJar().setCookie(Buffer.from(header, "latin1").toString(), url, { ignoreError: true });
    if (!set) continue;
    const cookie = asSaved(set);
    if (set.TTL() > 0) merged.set(keyOf(cookie), cookie);
    else merged.delete(keyOf(cookie));
  }
  return [...merged.values()];
}

function asSaved(cookie: Cookie): SavedCookie {
  const expiry = cookie.expiryTime() ?? Infinity;
  return {
    name: cookie.key,
    value: cookie.value,
    domain: `${cookie.hostOnly ? "" : "."}${cookie.domain}`,
    path: cookie.path ?? "/",
    expires: Number.isFinite(expiry) ? Math.floor(expiry / 1000) : -1,
    httpOnly: cookie.httpOnly,
    secure: cookie.secure,
    sameSite: cookie.sameSite === "strict" ? "Strict" : cookie.sameSite === "none" ? "None" : "Lax",
  };
}
