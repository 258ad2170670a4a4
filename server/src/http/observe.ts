import type { MiddlewareHandler } from "hono";
import type { Context } from "../context.ts";
import type { Metrics } from "./metrics.ts";
import { PROBE_PATHS } from "./probes.ts";
import type { Exchange, NodeEnv } from "./refusal.ts";

const MAX_LOGGED_CHARACTERS = 500;

interface Message {
  method?: string;
  params?: { name?: unknown; arguments?: { query?: unknown; id?: unknown } | null };
}

/** Counts and logs each request. A path is named only when `isRoute` knows it, since the rest is a client's text. */
export function observe(
  { log, settings }: Context,
  metrics: Metrics,
  isRoute: (path: string) => boolean,
): MiddlewareHandler<NodeEnv> {
  // Text logs are for a person at a terminal, whom a line for each request would only distract.
  const usualLevel = settings.logFormat === "json" ? "info" : "debug";
  return async (c, next) => {
    const started = performance.now();
    await next();
    const ms = performance.now() - started;
    const route = isRoute(c.req.path) ? c.req.path : "other";
    const { status } = c.res;
    metrics.countRequest(route, status, ms / 1000);
    const level = PROBE_PATHS.includes(route) || route === "/metrics" ? "debug" : usualLevel;
    if (!log.isLevelEnabled(level)) return;
    const asked = whatWasAsked(c, settings.http.logQueries);
    log[level]({ method: c.req.method, route, status, ms: Math.round(ms * 10) / 10, ...asked }, "Request");
  };
}

function whatWasAsked(c: Exchange, withQuery: boolean): object {
  const messages = (c.get("messages") ?? []) as Message[];
  const { method, params } = messages[0] ?? {};
  const query = (): unknown => params?.arguments?.query ?? params?.arguments?.id ?? c.req.query("q");
  return {
    rpc: shortened(method, 64),
    tool: method === "tools/call" ? shortened(params?.name, 64) : undefined,
    batch: messages.length > 1 ? messages.length : undefined,
    query: withQuery ? shortened(query(), MAX_LOGGED_CHARACTERS) : undefined,
  };
}

function shortened(value: unknown, length: number): string | undefined {
  return typeof value === "string" ? value.slice(0, length) : undefined;
}
