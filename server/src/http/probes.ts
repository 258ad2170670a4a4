import { Hono } from "hono";
import { PRODUCT_NAME, PRODUCT_VERSION } from "../../../shared/src/version.ts";
import type { Context } from "../context.ts";
import { SUPPORTED_PROTOCOL_VERSIONS } from "../mcp/single-request.ts";
import { indexHolder } from "../store/index-holder.ts";
import type { NodeEnv } from "./refusal.ts";

export const PROBE_PATHS = ["/health", "/healthz", "/readyz"];

const now = (): string => new Date().toISOString();

/** They need no token and count toward no limit, so they say little. */
export function probes(context: Context, isDraining: () => boolean): Hono<NodeEnv> {
  return new Hono<NodeEnv>()
    .get("/health", (c) =>
      c.json({
        status: "healthy",
        service: PRODUCT_NAME,
        version: PRODUCT_VERSION,
        timestamp: now(),
        transport: "streamable-http",
        protocol: SUPPORTED_PROTOCOL_VERSIONS[0],
        activeSessions: 0,
        rssMb: Math.round(process.memoryUsage.rss() / 2 ** 20),
      }),
    )
    .get("/healthz", (c) => c.json({ status: "ok", ts: now() }))
    .get("/readyz", (c) => {
      const status = isDraining() ? "draining" : context.use(indexHolder).index ? "ok" : "no index";
      return c.json({ status, ts: now() }, status === "ok" ? 200 : 503);
    });
}
