import type { HttpBindings } from "@hono/node-server";
import type { Context as HonoContext } from "hono";
import { rpcError, SERVER_ERROR } from "../mcp/rpc-error.ts";

export interface NodeEnv {
  Bindings: HttpBindings;
  /** The JSON-RPC messages of a POST to /mcp, for its log line. */
  Variables: { messages?: unknown[] };
}

/** One request and its answer, with Node's own objects under `env`. */
export type Exchange = HonoContext<NodeEnv>;

export const MCP_PATH = "/mcp";

/** Thrown to turn a request down. */
export class Refusal extends Error {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly rpcCode: number;

  constructor(status: number, message: string, extra: { headers?: Record<string, string>; rpcCode?: number } = {}) {
    super(message);
    this.status = status;
    this.headers = extra.headers ?? {};
    this.rpcCode = extra.rpcCode ?? SERVER_ERROR;
  }

  /** A JSON-RPC error for an MCP client, and plain text for everyone else. */
  answer(c: Exchange): Response {
    const [type, body] =
      c.req.path === MCP_PATH
        ? ["application/json", JSON.stringify(rpcError(this.rpcCode, this.message))]
        : ["text/plain; charset=utf-8", `${this.message}\n`];
    const headers = { "content-type": type, "x-content-type-options": "nosniff", ...this.headers };
    return new Response(body, { status: this.status, headers });
  }
}

/** Reaches only the log and the metrics. */
export const clientLeft = (): Refusal => new Refusal(499, "The client left.");
