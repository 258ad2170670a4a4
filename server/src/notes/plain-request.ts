import { setTimeout as sleep } from "node:timers/promises";
import { fetch, type RequestInit } from "undici";
import { dispatcher } from "../live/dispatcher.ts";
import type { Call } from "../tools/tool.ts";
import { networkFailure, PortalFailure } from "./failure.ts";
import { MAX_BODY_BYTES, type Reply } from "./reply.ts";
import { readBody } from "../live/read-body.ts";

const RETRY_AFTER_MS = 1000;

/** Network errors and 5xx get one more try. Redirects are not followed, so credentials stay with their host. */
export async function plainRequest(url: string, init: RequestInit, call: Call): Promise<Reply> {
  const first = await attempt(url, init, call).catch((error: unknown) => {
    if (!(error instanceof PortalFailure) || error.final) throw error;
  });
  if (first && first.status < 500) return first;
  await sleep(RETRY_AFTER_MS, undefined, { signal: call.signal });
  return attempt(url, init, call);
}

async function attempt(url: string, init: RequestInit, { context, signal }: Call): Promise<Reply> {
  const route = { dispatcher: context.use(dispatcher), redirect: "manual" } as const;
  const timeout = AbortSignal.timeout(context.settings.notes.apiTimeoutMs);
  try {
    const { status, headers, body } = await fetch(url, {
      ...init,
      ...route,
      signal: AbortSignal.any([signal, timeout]),
    });
    const tooLarge = (): Error => new PortalFailure("changed", "It is over 10 MB.", true);
    return { url, status, headers, body: await readBody(body, MAX_BODY_BYTES, tooLarge) };
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof PortalFailure ? error : networkFailure(timeout.reason ?? error, url);
  }
}
