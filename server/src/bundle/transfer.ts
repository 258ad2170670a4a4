import { createReadStream, statSync } from "node:fs";
import { unescape } from "node:querystring";
import { fileURLToPath } from "node:url";
import { messageOf, UserError } from "../../../shared/src/errors.ts";
import { expandPath } from "../../../shared/src/locations.ts";
import { PRODUCT_NAME, PRODUCT_VERSION } from "../../../shared/src/version.ts";
import type { Context } from "../context.ts";

const TIMEOUTS = { headersTimeout: 60_000, bodyTimeout: 60_000 };

/** A bundle on its way in, from a file or a server. */
export interface Transfer {
  /** Absent when the server confirms the known entity tag. */
  chunks?: AsyncIterable<Uint8Array>;
  entityTag?: string;
}

export async function startTransfer(context: Context, location: string, knownTag?: string): Promise<Transfer> {
  if (!/^[a-z][a-z+.-]+:\/\//i.test(location)) return readFile(expandPath(location));
  const url = URL.parse(location);
  if (url?.protocol === "file:") return readFile(fileURLToPath(url));
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new UserError("A bundle is pulled from a file, or from a valid http or https URL.");
  }
  if (context.settings.offline) {
    throw new UserError("Offline mode allows no download. Copy the bundle here and pull the file.");
  }
  return download(context, url, knownTag);
}

function readFile(file: string): Transfer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new UserError(`There is no file ${file}.`);
  return { chunks: createReadStream(file) };
}

async function download(context: Context, url: URL, knownTag?: string): Promise<Transfer> {
  const { fetch } = await import("undici");
  const dispatcher = context
    .use((await import("../live/dispatcher.ts")).dispatcher)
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
    const response = await fetch(address + url.search, { dispatcher, headers: requestHeaders(url, knownTag) });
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
    "user-agent": `${PRODUCT_NAME}/${PRODUCT_VERSION}`,
    "accept-encoding": "identity",
    ...(knownTag && { "if-none-match": knownTag }),
    ...((username || password) && { authorization: `Basic ${login}` }),
  };
}
