import { expect, test } from "vitest";
import { connectHttp, startServer } from "../harness.ts";

const TOKEN = "a:long+random/token=";
const { origin, log } = await startServer({ MCP_BEARER_TOKEN: TOKEN, LOG_LEVEL: "debug" });
const basic = (password: string) => `Basic ${btoa(`anyone:${password}`)}`;
const statusOf = async (path: string, authorization = "") =>
  (await fetch(origin + path, { headers: { authorization } })).status;

test("a client with the token is served, and the token is not logged", async () => {
  const { client } = await connectHttp(origin, { Authorization: `bearer ${TOKEN}` });
  expect(await client.ping()).toEqual({});
  expect(log()).not.toContain(TOKEN);
});

test.each(["", "Bearer", "Bearer wrong", `Bearer ${TOKEN}x`, TOKEN, basic(TOKEN)])("/mcp refuses %j", async (sent) => {
  const response = await fetch(`${origin}/mcp`, { method: "POST", headers: { authorization: sent }, body: "{}" });
  expect(response.status).toBe(401);
  expect(response.headers.get("www-authenticate")).toMatch(/^Bearer/);
  expect((await response.json()).error.message).toContain("Authorization: Bearer");
});

test.each(["/", "/read?id=x", "/status", "/metrics"])("%s takes the token as bearer or as password", async (path) => {
  expect(await statusOf(path)).toBe(401);
  expect(await statusOf(path, basic("wrong"))).toBe(401);
  expect(await statusOf(path, basic(TOKEN))).not.toBe(401);
  expect(await statusOf(path, `Bearer ${TOKEN}`)).not.toBe(401);
});

test("probes need no token, and a client that looks for OAuth finds none", async () => {
  expect(await statusOf("/.well-known/oauth-protected-resource")).toBe(404);
  expect(await statusOf("/health")).toBe(200);
});
