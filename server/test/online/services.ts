import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach } from "vitest";
import { articles, catalogue, helpResults, posts } from "./replies.ts";

export interface Seen {
  method: string;
  path: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  form: Record<string, string>;
  closed: boolean;
}

/** Returns JSON to send, or nothing when it has dealt with the response. */
export type Handler = (seen: Seen, response: ServerResponse) => unknown;

export const send =
  (status: number, body = "", headers = {}): Handler =>
  (_seen, response) =>
    void response.writeHead(status, { "content-type": "text/html", ...headers }).end(body);
export const hang: Handler = () => undefined;
export const endless: Handler = (_seen, response) => {
  const chunk = Buffer.alloc(2 ** 16, " ");
  const fill = () => void (response.write(chunk) && setImmediate(fill));
  response.on("drain", fill);
  fill();
};

/** A local server that records its requests and is reset before each test. */
export async function mockService(usual: Handler) {
  const server = createServer(async (request, response) => {
    const url = new URL(`http://mock${request.url}`);
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const { method = "", headers } = request;
    const seen = {
      method,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      headers,
      form,
      closed: false,
    };
    response.on("close", () => (seen.closed = true));
    mock.requests.push(seen);
    const json = await mock.answer(seen, response);
    if (json !== undefined) response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as any).port}`;
  const mock = { url, server, answer: usual, requests: [] as Seen[] };
  beforeEach(() => void Object.assign(mock, { answer: usual, requests: [] }));
  afterAll(() => void server.close().closeAllConnections());
  return mock;
}

/** Turns `--offline` off with every live address replaced, and keeps tests apart by caching nothing. */
export function liveEnvironment(help: string, community = help, heroes = help, discovery = help) {
  return {
    SAP_DOCS_OFFLINE: "false",
    SAP_HELP_URL: help,
    SAP_COMMUNITY_URL: community,
    SOFTWARE_HEROES_URL: heroes,
    DISCOVERY_CENTER_URL: discovery,
    SAP_NOTE_URL: `${help}/notes/{id}`,
    SAP_NOTE_API_URL: `${help}/notes/detail?q={id}`,
    SAP_SEARCH_URL: `${help}/notes/search?q={query}`,
    SAP_PROBE_URL: `${help}/notes/1`,
    SAP_COVEO_TOKEN_URL: `${help}/notes/token`,
    SAP_COVEO_SEARCH_URL: `${help}/notes/coveo`,
    HF_ENDPOINT: help,
    SAP_DOCS_LIVE_CACHE_TTL_MS: "0",
    SOFTWARE_HEROES_CACHE_TTL_MS: "0",
    DISCOVERY_CENTER_CACHE_TTL_MS: "0",
  };
}

export async function mockServices() {
  const help = await mockService(() => helpResults());
  const community = await mockService(() => posts([]));
  const heroes = await mockService(() => articles());
  const discovery = await mockService(() => catalogue);
  return {
    help,
    community,
    heroes,
    discovery,
    env: liveEnvironment(help.url, community.url, heroes.url, discovery.url),
  };
}
