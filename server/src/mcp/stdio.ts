import { once } from "node:events";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { isJSONRPCNotification, isJSONRPCRequest, type RequestId } from "@modelcontextprotocol/sdk/types.js";
import { UserError } from "../../../shared/src/errors.ts";
import type { Context } from "../context.ts";
import { createMcpServer } from "./create-server.ts";
import { INVALID_REQUEST, PARSE_ERROR, rpcError, type RpcError } from "./rpc-error.ts";

const MAX_MESSAGE_MB = 10;
const ANSWERS_BY_ERROR: Record<string, RpcError> = {
  SyntaxError: rpcError(PARSE_ERROR, "Parse error: the line is not JSON."),
  ZodError: rpcError(INVALID_REQUEST, "The line is not a JSON-RPC 2.0 message."),
};

/** Resolves once stdin has closed and every request read before that has been answered. */
export async function serveStdio(context: Context, onInitialized: () => void): Promise<void> {
  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: MAX_MESSAGE_MB * 2 ** 20,
  });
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
  server.onerror = (error) => {
    // The error's text may quote the message, and so a query.
    context.log.warn(`A message on stdin was not understood (${error.name}).`);
    const answer = ANSWERS_BY_ERROR[error.name];
    if (answer) process.stdout.write(`${JSON.stringify(answer)}\n`);
  };
  // The transport closes by itself only when a line overflows its buffer.
  const overflowed = new Promise<"overflowed">((resolve) => (server.onclose = () => resolve("overflowed")));
  const clientGone = once(process.stdout, "error");
  const inputEnded = once(process.stdin, "end").then(async () => {
    while (unanswered.size > 0) await once(answers, "answer");
  });
  await server.connect(transport);
  const end = await Promise.race([inputEnded, clientGone, overflowed]);
  await server.close();
  process.stdin.destroy();
  if (end === "overflowed") throw new UserError(`A message on stdin is longer than ${MAX_MESSAGE_MB} MB.`);
}
