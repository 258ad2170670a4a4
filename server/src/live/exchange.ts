import { fetch, type Response } from "undici";
import { UserError } from "../../../shared/src/errors.ts";
import { USER_AGENT } from "../../../shared/src/version.ts";
import type { Call } from "../tools/tool.ts";
import { dispatcher } from "./dispatcher.ts";
import { SiteError, type Site } from "./site.ts";
import { readBody } from "./read-body.ts";

const MAX_MEGABYTES = 5;
const MAX_REDIRECTS = 5;

export interface Outgoing {
  url: string;
  headers: Record<string, string>;
  /** Makes it a POST. */
  form?: URLSearchParams;
}

export interface Reply {
  status: number;
  contentType: string;
  retryAfter: string | null;
  text: string;
}

/** One request and its redirects, which must stay on the request's origin. */
export async function exchange(site: Site, outgoing: Outgoing, { context, signal }: Call): Promise<Reply> {
  const headers = { ...outgoing.headers, "user-agent": USER_AGENT };
  const options = { headers, signal, dispatcher: context.use(dispatcher), redirect: "manual" } as const;
  let url = new URL(outgoing.url);
  let body = outgoing.form?.toString();
  if (body) Object.assign(headers, { "content-type": "application/x-www-form-urlencoded" });
  try {
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await fetch(url, { ...options, method: body ? "POST" : "GET", body });
      const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
      if (!location) return await readReply(site, response);
      await response.body?.cancel();
      const target = URL.parse(location, url.href);
      if (target?.origin !== url.origin) {
        throw new SiteError(site, "refused", "redirected to another site, which is not followed");
      }
      url = target;
      if (response.status < 307) body = undefined;
    }
    throw new SiteError(site, "malformed", `redirected more than ${MAX_REDIRECTS} times`);
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof UserError ? error : new SiteError(site, "unreachable", `unreachable (${causeOf(error)})`);
  }
}

async function readReply(site: Site, response: Response): Promise<Reply> {
  const tooLarge = (): Error => new SiteError(site, "malformed", `the reply is larger than ${MAX_MEGABYTES} MB`);
  return {
    status: response.status,
    contentType: response.headers.get("content-type") ?? "",
    retryAfter: response.headers.get("retry-after"),
    text: await readBody(response.body, MAX_MEGABYTES * 2 ** 20, tooLarge),
  };
}

/** A code rather than the message, which may name internal hosts. */
function causeOf(error: unknown): string {
  let cause = error as Error & { code?: unknown };
  while (cause.cause instanceof Error) cause = cause.cause;
  const proxyStatus = /^Proxy response \((\d+)\)/.exec(cause.message)?.[1];
  if (proxyStatus) return `the proxy answered HTTP ${proxyStatus}`;
  return typeof cause.code === "string" ? cause.code : "connection failed";
}
