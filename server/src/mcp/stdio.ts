import { once } from "node:events";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { isJSONRPCNotification, isJSONRPCRequest, type RequestId } from "@modelcontextprotocol/sdk/types.js";
import type { Context } from "../context.ts";
import { createMcpServer } from "./create-server.ts";

/** Resolves once stdin has closed and every request read before that has been answered. */
export async function serveStdio(context: Context, onInitialized: () => void): Promise<void> {
  const transport = new StdioServerTransport();
  const unanswered = new Set<RequestId | undefined>();
  const answers = new EventTarget();
  const settle = (id: RequestId | undefined): void => {
    unanswered.delete(id);
    answers.dispatchEvent(new Event("answer"));
  };
  transport.onmessage = (message) => {
    if (isJSONRPCRequest(message)) unanswered.add(message.id);
    else if (isJSONRPCNotification(message) && message.method === "notifications/cancelled") {
      settle(message.params?.requestId as RequestId);
    }
  };
  const send = transport.send.bind(transport);
  transport.send = async (message) => {
    await send(message);
    if (!("method" in message)) settle(message.id);
  };

  const server = createMcpServer(context);
  server.oninitialized = onInitialized;
  server.onerror = (error) => context.log.warn(`A message on stdin was not understood (${error.name}).`);
  const clientGone = once(process.stdout, "error");
  const inputEnded = once(process.stdin, "end").then(async () => {
    while (unanswered.size > 0) await once(answers, "answer");
  });
  await server.connect(transport);
  await Promise.race([inputEnded, clientGone]);
  await server.close();
}
