import { MASK, maskSecrets, SECRET_NAME } from "./secrets.ts";

const MAX_SEARCHES = 200;
const MAX_BODY = 512_000;
const MAX_ALL_BODIES = 5_000_000;
const MIN_SECRET_LENGTH = 8;
const JWT = /(?<![\w-])eyJ[\w-]+\.[\w-]+\.[\w-]*/g;
const JSON_FIELD = /"([\w-]{1,60})"\s*:\s*"(?:[^"\\]|\\.){0,10000}"/g;
const PARAMETER = /(?<=^|[?&;])([\w-]{1,60})=[^&\s"\\]*/g;

export interface Exchange {
  url: string;
  method: string;
  status?: number;
  isSearch: boolean;
  requestHeaders: Record<string, string>;
  requestBody: string;
  replyHeaders: Record<string, string>;
  replyBody: string;
}

export interface DiagnosisReport {
  /** The replies that held a search token: candidates for `SAP_COVEO_TOKEN_URL`. */
  tokenCameFrom: string[];
  searches: Omit<Exchange, "isSearch">[];
  requests: string[];
}

export function diagnosisReport(exchanges: Exchange[], cookieValues: string[]): DiagnosisReport {
  const tokensOf = (some: Exchange[]): string[] =>
    unique(some.flatMap(({ requestHeaders }) => requestHeaders.authorization?.split(" ").at(-1) || []));
  const searches = exchanges.filter(({ isSearch }) => isSearch).slice(0, MAX_SEARCHES);
  const searchTokens = tokensOf(searches);
  const sentCookies = exchanges.flatMap(({ requestHeaders }) => requestHeaders.cookie?.split("; ") ?? []);
  const secrets = unique([
    ...tokensOf(exchanges),
    ...cookieValues,
    ...sentCookies.map((pair) => pair.slice(pair.indexOf("=") + 1)),
  ]).filter(({ length }) => length >= MIN_SECRET_LENGTH);

  const masked = (text: string): string =>
    maskSecrets(text, secrets)
      .replace(JWT, MASK)
      .replace(JSON_FIELD, (field, name: string) => (SECRET_NAME.test(name) ? `"${name}":"${MASK}"` : field))
      .replace(PARAMETER, (parameter, name: string) => (SECRET_NAME.test(name) ? `${name}=${MASK}` : parameter));
  const address = (url: string): string => masked(withoutQueryValues(url));
  const header = ([name, value]: [string, string]): string[] => {
    if (SECRET_NAME.test(name)) return [name, MASK];
    return [name, /^(referer|location|:path)$/.test(name) ? address(value) : masked(value)];
  };
  let room = MAX_ALL_BODIES;
  const body = (text: string): string => {
    const kept = room > 0 ? masked(text).slice(0, Math.min(MAX_BODY, room)) : "";
    room -= kept.length;
    return kept;
  };

  const heldToken = ({ replyBody }: Exchange): boolean => searchTokens.some((token) => replyBody.includes(token));
  return {
    tokenCameFrom: unique(exchanges.filter(heldToken).map(({ url }) => address(url))),
    searches: searches.map(({ url, method, status, requestHeaders, requestBody, replyHeaders, replyBody }) => ({
      url: address(url),
      method,
      status,
      requestHeaders: Object.fromEntries(Object.entries(requestHeaders).map(header)),
      requestBody: body(requestBody),
      replyHeaders: Object.fromEntries(Object.entries(replyHeaders).map(header)),
      replyBody: body(replyBody),
    })),
    requests: unique(exchanges.map(({ method, url, status }) => `${method} ${address(url)} ${status ?? "failed"}`)),
  };
}

/** The organisation stays: it is public, and what `SAP_COVEO_ORG` needs. */
function withoutQueryValues(url: string): string {
  const [path = "", ...query] = url.split("#")[0]!.split("?");
  const pairs = [...new URLSearchParams(query.join("?"))].map(([name, value]) => {
    if (name === "organizationId") return `${name}=${value}`;
    return value ? `${name}=${MASK}` : MASK;
  });
  return pairs.length > 0 ? `${path}?${pairs.join("&")}` : path;
}

function unique(items: string[]): string[] {
  return [...new Set(items)];
}
