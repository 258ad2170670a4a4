import type { HttpBindings } from "@hono/node-server";
import type { Context as HonoContext } from "hono";

export interface NodeEnv {
  Bindings: HttpBindings;
}

/** One request and its answer, with Node's own objects under `env`. */
export type Exchange = HonoContext<NodeEnv>;

export const MCP_PATH = "/mcp";
const SERVER_ERROR = -32000;

/** A JSON-RPC error for an MCP client, and plain text for everyone else. */
export function refuse(c: Exchange, status: number, message: string, headers: Record<string, string> = {}): Response {
  const [type, body] =
    c.req.path === MCP_PATH
      ? ["application/json", JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: SERVER_ERROR, message } })]
      : ["text/plain; charset=utf-8", `${message}\n`];
  return new Response(body, {
    status,
    headers: { "content-type": type, "x-content-type-options": "nosniff", ...headers },
  });
}
