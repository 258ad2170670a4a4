import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Context } from "../context.ts";
import { handleMcpPost } from "../mcp/http-handler.ts";
import { serverStatus } from "../status.ts";
import type { NodeEnv } from "./refusal.ts";
import { requireToken } from "./token.ts";

const LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

function rpcError(status: number, code: number, message: string): Response {
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status });
}

export function createApp(context: Context): Hono<NodeEnv> {
  const { allowedHosts, allowedOrigins, bearerToken } = context.settings.http;
  const app = new Hono<NodeEnv>();
  app.use(async (c, next) => {
    const host = URL.parse(`http://${c.req.header("host")}`)?.hostname ?? "";
    if (![...LOCAL_HOSTS, ...allowedHosts].includes(host)) return rpcError(403, -32000, "This Host is not allowed.");
    const origin = c.req.header("origin");
    if (origin && !allowedOrigins.includes(origin) && !LOCAL_HOSTS.includes(URL.parse(origin)?.hostname ?? "")) {
      return rpcError(403, -32000, "This Origin is not allowed.");
    }
    return next();
  });
  app.get("/health", (c) => c.json({ status: "healthy" }));
  if (bearerToken) app.use(requireToken(bearerToken));
  app.post("/mcp", bodyLimit({ maxSize: 2 * 1024 * 1024 }), async (c) => {
    const body: unknown = await c.req.json().catch(() => undefined);
    if (body === undefined) return rpcError(400, -32700, "Parse error: the body is not JSON.");
    return handleMcpPost(context, c.req.raw, body);
  });
  app.all("/mcp", () => rpcError(405, -32000, "POST JSON-RPC here, or give this URL to an MCP client."));
  app.get("/status", (c) => c.json(serverStatus(context)));
  return app;
}
