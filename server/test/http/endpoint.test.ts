import { Client as ClientV2, StreamableHTTPClientTransport as TransportV2 } from "@modelcontextprotocol/client";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PRODUCT_NAME } from "../../../shared/src/version.ts";
import { connectHttp, runCli, startServer } from "../harness.ts";
import { get, PING, post, rpc, send } from "./raw-client.ts";

const { origin } = await startServer({
  MCP_ALLOWED_HOSTS: "Docs.Example.com:443, https://mcp.example.com/mcp fd00::7",
  MCP_ALLOWED_ORIGINS: "https://App.example.com/",
});

describe("/mcp", () => {
  test("serves the clients of both SDK generations", async () => {
    const { client } = await connectHttp(origin);
    const newer = new ClientV2({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" } });
    await newer.connect(new TransportV2(new URL("/mcp", origin)));
    expect((await newer.listTools()).tools).toEqual((await client.listTools()).tools);
    expect(client.getInstructions()).toContain("`search`");
    await newer.close();
  });

  test("hands out no session, and ignores one from before a restart", async () => {
    const hello = { protocolVersion: "2025-03-26", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const initialized = await post(origin, rpc("initialize", hello));
    expect(initialized.json().result.protocolVersion).toBe("2025-03-26");
    expect(initialized.headers["mcp-session-id"]).toBeUndefined();
    expect((await post(origin, PING, { "mcp-session-id": "stale" })).json().result).toEqual({});
  });

  test.each(["GET", "DELETE"])("%s gets 405 and how to connect, never a standing stream", async (method) => {
    const { status, headers, json } = await send(`${origin}/mcp`, method, { accept: "text/event-stream" });
    expect([status, headers.allow]).toEqual([405, "POST"]);
    expect(json().error.message).toContain("MCP client");
  });

  test("takes a notification with 202", async () => {
    const { status, body } = await post(origin, { jsonrpc: "2.0", method: "notifications/initialized" });
    expect([status, body]).toEqual([202, ""]);
  });

  test("answers each request of a batch in order, even under one id", async () => {
    const batch = [rpc("prompts/list"), { jsonrpc: "2.0", method: "notifications/initialized" }, rpc("ping")];
    expect((await post(origin, batch)).json()).toMatchObject([{ result: { prompts: {} } }, { id: 1, result: {} }]);
    expect((await post(origin, [rpc("ping")])).json()).toHaveLength(1);
  });

  test("keeps apart clients that use the same id at once", async () => {
    const topics = Array.from({ length: 30 }, (_, at) => `topic-${at}.`);
    const ask = (topic: string) => post(origin, rpc("prompts/get", { name: "abap_search_help", arguments: { topic } }));
    const answers = await Promise.all(topics.map(ask));
    expect(answers.map(({ body }) => /topic-\d+\./.exec(body)?.[0])).toEqual(topics);
  });

  test("takes a byte order mark, a trailing slash and curl's Accept", async () => {
    const headers = { "content-type": "Application/JSON; charset=utf-8", accept: "*/*" };
    expect((await send(`${origin}/mcp/`, "POST", headers, `\ufeff${PING}\r\n`)).json().result).toEqual({});
  });

  test("admits 500 kB of code however it is escaped", async () => {
    expect((await post(origin, rpc("ping", { code: "\u0001".repeat(512_000) }))).status).toBe(200);
  });

  test.each([
    ["malformed JSON", '{"jsonrpc":', {}, 400, -32700],
    ["an empty body", "", {}, 400, -32700],
    ["Latin-1", Buffer.from(JSON.stringify(rpc("prüfen")), "latin1"), {}, 400, -32700],
    ["JSON that is no message", '{"content":"hello"}', {}, 400, -32600],
    ["deep nesting", `${"[".repeat(100_000)}${"]".repeat(100_000)}`, {}, 400, -32600],
    ["an empty batch", "[]", {}, 400, -32600],
    ["a long batch", Array(21).fill(rpc("ping")), {}, 400, -32600],
    ["a form", PING, { "content-type": "text/plain" }, 415, -32000],
    ["a compressed body", PING, { "content-encoding": "gzip" }, 415, -32000],
    ["a client that takes no JSON", PING, { accept: "text/html" }, 406, -32000],
    ["an unknown revision", PING, { "mcp-protocol-version": "1999-01-01" }, 400, -32000],
    ["an unknown method", rpc("resources/list"), {}, 200, -32601],
    ["an unknown tool", rpc("tools/call", { name: "nothing" }), {}, 200, -32602],
  ])("%s gets a JSON-RPC error without a stack", async (_name, body, headers, status, code) => {
    const answer = await post(origin, body, headers);
    expect([answer.status, answer.json().error.code]).toEqual([status, code]);
    expect(answer.body).not.toMatch(/\.js:\d|node_modules/);
  });

  test("answers any JSON in any place of a request, and never with 500", async () => {
    const method = fc.constantFrom("initialize", "ping", "tools/list", "tools/call", "prompts/get", "tasks/get");
    const part = fc.jsonValue({ maxDepth: 2 });
    const parts = fc.record({ name: part, arguments: part, _meta: part, task: part }, { requiredKeys: [] });
    const message = fc.record({
      jsonrpc: fc.constant("2.0"),
      id: fc.oneof(fc.nat(), part),
      method,
      params: fc.oneof(parts, part),
    });
    const isAnswered = async (sent: object) => {
      const { status, json } = await post(origin, sent);
      expect([200, 400]).toContain(status);
      expect(json().jsonrpc).toBe("2.0");
    };
    await fc.assert(fc.asyncProperty(message, isAnswered), { seed: 1, numRuns: 150 });
  });
});

describe("other routes", () => {
  test("/health has the keys that monitors read", async () => {
    expect((await get(`${origin}/health`)).json()).toEqual({
      status: "healthy",
      service: PRODUCT_NAME,
      version: expect.stringMatching(/^\d+\.\d+\.\d+/),
      timestamp: expect.stringMatching(/^\d{4}-/),
      transport: "streamable-http",
      protocol: "2025-11-25",
      activeSessions: 0,
      rssMb: expect.any(Number),
    });
  });

  test("without an index the server is alive but not ready", async () => {
    expect((await get(`${origin}/healthz`)).json()).toEqual({ status: "ok", ts: expect.any(String) });
    const ready = await get(`${origin}/readyz`);
    expect([ready.status, ready.json().status]).toEqual([503, "no index"]);
    expect((await get(`${origin}/status`)).json().problems[0]).toContain("sap-docs index");
  });

  test("/sse is gone, and says where to", async () => {
    const { status, json } = await get(`${origin}/sse`);
    expect([status, Object.keys(json())]).toEqual([410, ["error", "message", "migration"]]);
    expect(json().migration).toContain("/mcp");
  });

  test("an unknown path says where to go", async () => {
    expect(await get(`${origin}/api`)).toMatchObject({ status: 404, body: expect.stringContaining("/mcp") });
  });
});

describe("Host and Origin", () => {
  test.each(["localhost:1", "[::1]:3122", "DOCS.example.com", "mcp.example.com:8443", "[fd00::7]"])(
    "Host %s is served",
    async (host) => expect((await post(origin, PING, { host })).status).toBe(200),
  );

  test.each(["other.example", "localhost.other.example", "10.1.2.3:3122"])("Host %s is refused", async (host) => {
    const { status, json } = await post(origin, PING, { host, "x-forwarded-host": "localhost" });
    expect([status, json().error.message]).toEqual([403, expect.stringContaining("MCP_ALLOWED_HOSTS")]);
    for (const path of ["/", "/status", "/metrics"]) expect((await get(origin + path, { host })).status).toBe(403);
  });

  test("probes answer under a pod's address, but not under a foreign name", async () => {
    expect((await get(`${origin}/healthz`, { host: "10.1.2.3:3122" })).status).toBe(200);
    expect((await get(`${origin}/readyz`, { host: "[fd00::9]:3122" })).status).toBe(503);
    expect((await get(`${origin}/health`, { host: "other.example" })).status).toBe(403);
  });

  test.each(["https://other.example", "http://app.example.com", "null"])("Origin %s is refused", async (from) => {
    const { status, headers } = await post(origin, PING, { origin: from });
    expect([status, headers["access-control-allow-origin"]]).toEqual([403, undefined]);
  });

  test.each(["https://app.example.com", "http://localhost:6274"])("a page of %s may call", async (from) => {
    const asked = { origin: from, "access-control-request-headers": "authorization, mcp-protocol-version" };
    expect(await send(`${origin}/mcp`, "OPTIONS", asked)).toMatchObject({
      status: 204,
      headers: {
        "access-control-allow-origin": from,
        "access-control-allow-headers": "authorization, mcp-protocol-version",
      },
    });
    for (const body of [PING, "{"]) {
      expect((await post(origin, body, { origin: from })).headers["access-control-allow-origin"]).toBe(from);
    }
  });
});

test.each([
  [{ MCP_PORT: new URL(origin).port }, /^Port \d+ is in use.*MCP_PORT\.\n$/],
  [{ MCP_TRUST_PROXY: "true" }, /^MCP_TRUST_PROXY must be a number of proxies/],
  [{ MCP_ALLOWED_HOSTS: "*" }, /^MCP_ALLOWED_HOSTS must list host names/],
  [{ MCP_ALLOWED_ORIGINS: "app.example.com" }, /^MCP_ALLOWED_ORIGINS must be \* or list origins/],
])("%j stops the start with one sentence", async (env, message) => {
  const { code, stderr } = await runCli(["http"], { MCP_PORT: "0", ...env });
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
});
