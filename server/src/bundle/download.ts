import { unescape } from "node:querystring";
import { fetch } from "undici";
import { messageOf, UserError } from "../../../shared/src/errors.ts";
import { USER_AGENT } from "../../../shared/src/version.ts";
import type { Context } from "../context.ts";
import { dispatcher } from "../live/dispatcher.ts";
import type { Transfer } from "./transfer.ts";

const TIMEOUTS = { headersTimeout: 60_000, bodyTimeout: 60_000 };

export async function download(context: Context, url: URL, knownTag?: string): Promise<Transfer> {
  const agent = context
    .use(dispatcher)
    .compose((next) => (options, handler) => next({ ...options, ...TIMEOUTS }, handler));
  // The user name, the password and the query may be secrets.
  const address = url.origin + url.pathname;
  const failure = (error: unknown): UserError =>
    new UserError(
      `The bundle could not be downloaded from ${address} (${messageOf((error as Error).cause ?? error)}). ` +
        "Check the address, set HTTPS_PROXY, or copy the bundle here and pull the file. Nothing was changed.",
    );
  async function* explained(body: AsyncIterable<Uint8Array> | null): AsyncIterable<Uint8Array> {
    try {
      yield* body ?? [];
    } catch (error) {
      throw failure(error);
    }
  }

  try {
    const response = await fetch(address + url.search, { dispatcher: agent, headers: requestHeaders(url, knownTag) });
    if (url.protocol === "https:" && !response.url.startsWith("https:")) throw new Error("redirected to plain http");
    if (response.status === 304 && knownTag) return {};
    if (response.status !== 200) throw new Error(`HTTP ${response.status}`);
    return { chunks: explained(response.body), entityTag: response.headers.get("etag") ?? undefined };
  } catch (error) {
    throw failure(error);
  }
}

function requestHeaders({ username, password }: URL, knownTag?: string): Record<string, string> {
  const login = Buffer.from(`${unescape(username)}:${unescape(password)}`).toString("base64");
  return {
    "user-agent": USER_AGENT,
    "accept-encoding": "identity",
    ...(knownTag && { "if-none-match": knownTag }),
    ...((username || password) && { authorization: `Basic ${login}` }),
  };
}
