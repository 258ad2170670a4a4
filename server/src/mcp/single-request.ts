import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { JSONRPCMessageSchema, type JSONRPCMessage, type JSONRPCRequest } from "@modelcontextprotocol/sdk/types.js";
import type { Context } from "../context.ts";
import { createMcpServer } from "./create-server.ts";

export { SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/sdk/types.js";

export function isMessage(value: unknown): value is JSONRPCMessage {
  return JSONRPCMessageSchema.safeParse(value).success;
}

export function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return "method" in message && "id" in message;
}

/**
 * A connection that carries one request to a server of its own, so nothing is kept and any replica can take any call.
 * The SDK's HTTP transport does the same through web streams, which cost more than the rest of a request.
 */
export class SingleRequest implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: () => void;
  #settle?: (answer: JSONRPCMessage | undefined) => void;

  /** Nothing when closed first, which also aborts the running tool. */
  answer(context: Context, request: JSONRPCRequest): Promise<JSONRPCMessage | undefined> {
    return new Promise((resolve, reject) => {
      this.#settle = resolve;
      createMcpServer(context)
        .connect(this)
        .then(() => this.onmessage?.(request), reject);
    });
  }

  async start(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    if (!("method" in message)) this.#settle?.(message);
  }

  async close(): Promise<void> {
    this.onclose?.();
    this.#settle?.(undefined);
  }
}
