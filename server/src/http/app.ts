import { Hono } from "hono";
import type { Context } from "../context.ts";
import { serverStatus } from "../status.ts";
import { webRoutes } from "../web/routes.tsx";
import { checkAccess } from "./access.ts";
import { BodyReader } from "./body-reader.ts";
import { Limits } from "./limits.ts";
import { mcpEndpoint } from "./mcp-endpoint.ts";
import { Metrics } from "./metrics.ts";
import { observe } from "./observe.ts";
import { probes } from "./probes.ts";
import { MCP_PATH, Refusal, type NodeEnv } from "./refusal.ts";
import { requireToken } from "./token.ts";

const HOW_TO_CONNECT =
  "This is an MCP endpoint (Streamable HTTP). Give its URL to an MCP client, or POST JSON-RPC to it. " +
  "The page at / has the set-up for each client.";
const SSE_IS_GONE = {
  error: "Gone",
  message: "This server does not speak the HTTP+SSE transport.",
  migration: `Connect to ${MCP_PATH} with the Streamable HTTP transport.`,
};

/** Builds the routes and opens no port. A request meets the guards in the order in which they stand here. */
export function createApp(context: Context, isDraining: () => boolean): Hono<NodeEnv> {
  const { http } = context.settings;
  const limits = new Limits(http);
  const metrics = new Metrics(context, () => limits.open);
  const app = new Hono<NodeEnv>({ strict: false });

  app.use(observe(context, metrics, (path) => routes.has(path)));
  app.use(checkAccess(http));
  app.route("/", probes(context, isDraining));
  // Clients look here for OAuth, and a 401 would not tell them that there is none.
  app.get("/.well-known/*", (c) => c.notFound());
  // Before the token, so that guessing it is slow.
  app.use((c, next) => limits.admit(c, 1).then(next));
  if (http.bearerToken) app.use(requireToken(http.bearerToken));

  app.post(MCP_PATH, mcpEndpoint(context, limits, new BodyReader(http.maxBodyBytes)));
  app.all(MCP_PATH, (c) => new Refusal(405, HOW_TO_CONNECT, { headers: { allow: "POST" } }).answer(c));
  app.all("/sse", (c) => c.json(SSE_IS_GONE, 410));
  app.get("/status", (c) => c.json(serverStatus(context)));
  app.get("/metrics", () => metrics.scrape());
  app.route("/", webRoutes(context));
  const routes = new Set(app.routes.map(({ path }) => path));

  app.notFound((c) =>
    new Refusal(404, `Nothing is here. MCP clients POST to ${MCP_PATH}; people start at /.`).answer(c),
  );
  app.onError((error, c) => {
    if (error instanceof Refusal) return error.answer(c);
    context.log.error({ stack: error.stack }, "Request failed");
    return new Refusal(500, "The server failed. Its log has the details.").answer(c);
  });
  return app;
}
