import { once } from "node:events";
import { request, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";

export const JSON_HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };
export const rpc = (method: string, params?: object, id: unknown = 1) => ({ jsonrpc: "2.0", id, method, params });
export const PING = JSON.stringify(rpc("ping"));
type Headers = Record<string, string | number>;

/** Unlike `fetch`, this sends any Host header, and the body in as many pieces as the test likes. */
export function begin(url: string, method: string, headers: Headers = {}) {
  const sending = request(url, { method, headers: { connection: "keep-alive", ...headers }, agent: false });
  sending.on("error", () => {});
  const answer = once(sending, "response").then(async (event) => {
    const response: IncomingMessage = event[0];
    const body = await text(response);
    sending.destroy();
    return { status: response.statusCode, headers: response.headers, body, json: () => JSON.parse(body) };
  });
  answer.catch(() => {});
  return { sending, answer };
}

export function send(url: string, method: string, headers: Headers = {}, body?: string | Buffer) {
  const { sending, answer } = begin(url, method, headers);
  sending.end(body);
  return answer;
}

export const get = (url: string, headers: Headers = {}) => send(url, "GET", headers);

export function post(origin: string, body: unknown = PING, headers: Headers = {}) {
  const bytes = typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  return send(`${origin}/mcp`, "POST", { ...JSON_HEADERS, ...headers }, bytes);
}

/** A ping that the server has admitted and that stays open until `finish`. */
export async function holdCall(origin: string, headers: Headers = {}) {
  const { sending, answer } = begin(`${origin}/mcp`, "POST", { ...JSON_HEADERS, expect: "100-continue", ...headers });
  await once(sending, "continue");
  return { sending, answer, finish: () => (sending.end(PING), answer) };
}
