import { expect, test, vi } from "vitest";
import { buildIndex, connectHttp, startServer } from "../harness.ts";
import { get } from "./raw-client.ts";

const content = { "locks.md": "# Locks\n\nAn enqueue lock protects a row while it is edited." };
const env = { ...(await buildIndex([{ id: "guide", content }], ["--keyword-only"])), LOG_FORMAT: "json" };

async function useServer(settings = {}) {
  const server = await startServer({ ...env, ...settings });
  const { call, failure } = await connectHttp(server.origin);
  await call("search", { query: "enqueue confidential" });
  await failure("fetch", { id: "/guide/confidential" });
  for (const path of ["/?q=confidential", "/confidential", "/readyz", "/status"]) await get(server.origin + path);
  await vi.waitUntil(() => server.log().includes('"route":"/status"'), 20_000);
  const lines = server.log().trim().split("\n");
  return { ...server, entries: lines.map((line) => JSON.parse(line)) };
}

const { origin, entries, log } = await useServer();

test("each request but a probe is one JSON line, without what was searched", () => {
  const search = { msg: "Request", route: "/mcp", status: 200, rpc: "tools/call", tool: "search" };
  expect(entries).toContainEqual(expect.objectContaining({ ...search, ms: expect.any(Number) }));
  expect(entries).toContainEqual(expect.objectContaining({ route: "other", status: 404 }));
  expect(log()).not.toMatch(/confidential|readyz/);
});

test("queries are logged on request", async () => {
  const { entries } = await useServer({ MCP_LOG_QUERIES: "true" });
  const queries = entries.flatMap(({ query }) => query ?? []);
  expect(queries).toEqual(["enqueue confidential", "/guide/confidential", "confidential"]);
});

test("metrics count requests and tool calls, and name the index", async () => {
  const { body, headers } = await get(`${origin}/metrics`);
  const { index } = (await get(`${origin}/status`)).json();
  expect(headers["content-type"]).toContain("version=0.0.4");
  expect(body).toContain('sap_docs_tool_call_duration_seconds_count{tool="search",outcome="ok"} 1');
  expect(body).toContain('sap_docs_tool_call_duration_seconds_count{tool="fetch",outcome="error"} 1');
  expect(body).toContain('sap_docs_http_requests_total{route="/readyz",status="200"} 1');
  expect(body).toContain(`content_version="${index.contentVersion}"`);
  expect(body).toMatch(/^process_resident_memory_bytes \d+/m);
  expect(body).not.toContain("confidential");
});

test("a server whose log reader has gone goes on serving", async () => {
  const { origin, child } = await startServer(env);
  child.stderr.destroy();
  for (let request = 0; request < 5; request++) expect((await get(`${origin}/status`)).status).toBe(200);
});
