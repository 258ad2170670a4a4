import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import type { Context } from "../context.ts";
import { createMcpServer } from "./create-server.ts";

const CLIENT_LEFT = 499;

/** Answers one POST whose JSON body has been read. Nothing is kept, so any replica can take any request. */
export async function handleMcpPost(context: Context, request: Request, parsedBody: unknown): Promise<Response> {
  const server = createMcpServer(context);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return new Promise((resolve, reject) => {
    // Closing aborts each running tool, and the transport then never answers.
    const leave = (): void => void server.close().finally(() => resolve(new Response(null, { status: CLIENT_LEFT })));
    if (request.signal.aborted) return leave();
    request.signal.addEventListener("abort", leave, { once: true });
    transport.handleRequest(request, { parsedBody }).then(resolve, reject);
  });
}
