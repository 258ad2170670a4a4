import { isIP, isIPv6 } from "node:net";
import type { MiddlewareHandler } from "hono";
import type { Settings } from "../settings/settings.ts";
import { PROBE_PATHS } from "./probes.ts";
import { Refusal, type Exchange, type NodeEnv } from "./refusal.ts";

const LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** An address as a URL holds it. */
export const urlHost = (address: string): string => (isIPv6(address) ? `[${address}]` : address);

/** Keeps out pages of other sites, whether they call directly (`Origin`) or rebind their own name (`Host`). */
export function checkAccess({ host, allowedHosts, allowedOrigins }: Settings["http"]): MiddlewareHandler<NodeEnv> {
  const bound = EVERY_ADDRESS.includes(host) ? [] : [urlHost(host).toLowerCase()];
  const hosts = new Set([...LOCAL_HOSTS, ...bound, ...allowedHosts]);
  const isAllowedOrigin = (origin: string): boolean =>
    allowedOrigins.includes("*") ||
    allowedOrigins.includes(origin) ||
    LOCAL_HOSTS.includes(URL.parse(origin)?.hostname ?? "");

  return async (c, next) => {
    const { host = "", origin } = c.env.incoming.headers;
    const name = host.replace(/:\d+$/, "").toLowerCase();
    if (!hosts.has(name) && !isProbeByAddress(c, name)) {
      throw new Refusal(403, `The host ${name.slice(0, 253)} is not allowed. Add it to MCP_ALLOWED_HOSTS.`);
    }
    if (origin === undefined) return next();
    if (!isAllowedOrigin(origin)) {
      throw new Refusal(403, `The origin ${origin.slice(0, 270)} is not allowed. Add it to MCP_ALLOWED_ORIGINS.`);
    }
    return shareWith(origin, c) ?? next();
  };
}

/** Platforms probe each instance by its address, which no other site can rebind. */
function isProbeByAddress(c: Exchange, hostName: string): boolean {
  return PROBE_PATHS.includes(c.req.path) && isIP(hostName.replace(/^\[(.*)\]$/, "$1")) !== 0;
}

/** Sets the CORS headers where refusals get them too, and answers a preflight. */
function shareWith(origin: string, { env: { incoming, outgoing } }: Exchange): Response | undefined {
  outgoing.setHeader("access-control-allow-origin", origin);
  outgoing.setHeader("access-control-expose-headers", "Retry-After, WWW-Authenticate");
  outgoing.setHeader("vary", "Origin");
  if (incoming.method !== "OPTIONS") return undefined;
  const headers = {
    "access-control-allow-methods": "GET, POST, DELETE",
    "access-control-allow-headers": incoming.headers["access-control-request-headers"] ?? "",
    "access-control-max-age": "7200",
  };
  return new Response(null, { status: 204, headers });
}
