import type { Context } from "../context.ts";
import { INVALID_REQUEST, PARSE_ERROR } from "../mcp/rpc-error.ts";
import { isMessage, isRequest, SingleRequest, SUPPORTED_PROTOCOL_VERSIONS } from "../mcp/single-request.ts";
import type { BodyReader } from "./body-reader.ts";
import type { Limits } from "./limits.ts";
import { clientLeft, Refusal, type Exchange } from "./refusal.ts";

const MAX_BATCH = 20;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Streamable HTTP without sessions: each POST gets one JSON answer, and `Mcp-Session-Id` is ignored. */
export function mcpEndpoint(context: Context, limits: Limits, bodies: BodyReader): (c: Exchange) => Promise<Response> {
  return async (c) => {
    checkHeaders(c);
    const body = parseJson(await bodies.read(c));
    const messages: unknown[] = Array.isArray(body) ? body : [body];
    if (messages.length === 0 || messages.length > MAX_BATCH) {
      throw new Refusal(400, `A batch holds 1 to ${MAX_BATCH} messages.`, { rpcCode: INVALID_REQUEST });
    }
    if (!messages.every(isMessage)) {
      throw new Refusal(400, "The body is not a JSON-RPC 2.0 message.", { rpcCode: INVALID_REQUEST });
    }
    c.set("messages", messages);
    // The request itself has been counted as one.
    if (messages.length > 1) await limits.admit(c, messages.length - 1);

    const requests = messages.filter(isRequest);
    if (requests.length === 0) return new Response("", { status: 202 });
    if (requests[0]!.method !== "initialize") checkProtocolVersion(c);
    const { outgoing } = c.env;
    const connections = requests.map(() => new SingleRequest());
    outgoing.once("close", () => {
      if (!outgoing.writableEnded) for (const connection of connections) void connection.close();
    });
    const answers = await Promise.all(requests.map((request, at) => connections[at]!.answer(context, request)));
    if (answers.includes(undefined)) throw clientLeft();
    const headers = { "content-type": "application/json" };
    return new Response(JSON.stringify(Array.isArray(body) ? answers : answers[0]), { headers });
  };
}

function checkHeaders(c: Exchange): void {
  const { accept = "*/*", "content-type": type = "", "content-encoding": encoding } = c.env.incoming.headers;
  if (!/^application\/json\s*(;|$)/i.test(type)) throw new Refusal(415, "Send `Content-Type: application/json`.");
  if (encoding && encoding !== "identity") throw new Refusal(415, "Send the body without `Content-Encoding`.");
  if (!/application\/(json|\*)|\*\/\*/i.test(accept)) {
    throw new Refusal(406, "Answers are JSON. Send `Accept: application/json, text/event-stream`.");
  }
}

function checkProtocolVersion(c: Exchange): void {
  const version = c.env.incoming.headers["mcp-protocol-version"];
  if (version === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(String(version))) return;
  throw new Refusal(400, `Unsupported protocol version. This server speaks ${SUPPORTED_PROTOCOL_VERSIONS.join(", ")}.`);
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    throw new Refusal(400, "Parse error: the body is not JSON in UTF-8.", { rpcCode: PARSE_ERROR });
  }
}
