import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, test } from "vitest";
import { startServer } from "../harness.ts";
import { begin, get, holdCall, JSON_HEADERS, PING, post, rpc } from "./raw-client.ts";

const PATIENT = { timeout: 20_000 };
const MAX_BODY = 200_000;
const [local, proxied, direct] = await Promise.all([
  startServer({ MCP_MAX_CONCURRENT: "20", MCP_MAX_BODY_BYTES: String(MAX_BODY) }),
  startServer({ MCP_TRUST_PROXY: "loopback", MCP_RATE_LIMIT: "5", MCP_MAX_CONCURRENT: "16" }),
  startServer({ MCP_RATE_LIMIT: "3", MCP_BEARER_TOKEN: "secret" }),
]);
const pings = (count: number) => Array(count).fill(rpc("ping"));
const times = <Value>(count: number, make: () => Promise<Value>) => Promise.all(Array.from({ length: count }, make));

/** Apart from the scrape itself. */
async function openCalls() {
  return Number(/^sap_docs_open_calls (\S+)/m.exec((await get(`${local.origin}/metrics`)).body)?.[1]) - 1;
}

describe("body size", () => {
  test("a declared size is refused before the body is sent", async () => {
    const { sending, answer } = begin(`${local.origin}/mcp`, "POST", { ...JSON_HEADERS, "content-length": 2 ** 30 });
    sending.flushHeaders();
    const { status, json } = await answer;
    expect([status, json().error.message]).toEqual([413, "The body is larger than 200,000 bytes."]);
  });

  test("a chunked body is refused as it passes the limit", async () => {
    const { sending, answer } = await holdCall(local.origin);
    sending.write(" ".repeat(MAX_BODY + 1));
    expect((await answer).status).toBe(413);
    expect((await post(local.origin, PING.padEnd(MAX_BODY))).status).toBe(200);
  });

  test("large uploads share a budget that ordinary calls do not need", async () => {
    const uploads = await times(14, () => holdCall(local.origin));
    for (const { sending } of uploads) sending.write(" ".repeat(MAX_BODY));
    expect((await Promise.any(uploads.map(({ answer }) => answer))).status).toBe(503);
    expect((await post(local.origin)).status).toBe(200);
    for (const { sending } of uploads) sending.destroy();
    await expect.poll(openCalls, PATIENT).toBe(0);
    expect((await post(local.origin, PING.padEnd(MAX_BODY))).status).toBe(200);
  });
});

describe("calls at once", () => {
  test("a full server answers 503 at once, stays alive to probes, and recovers", async () => {
    const held = await times(19, () => holdCall(local.origin));
    expect((await post(local.origin, pings(2))).status).toBe(503);
    await expect.poll(openCalls, PATIENT).toBe(19);
    held.push(await holdCall(local.origin));
    expect(await post(local.origin)).toMatchObject({ status: 503, headers: { "retry-after": "1" } });
    expect((await get(`${local.origin}/healthz`)).status).toBe(200);
    for (const call of held) expect((await call.finish()).status).toBe(200);
    await expect.poll(openCalls, PATIENT).toBe(0);
  });

  test("a client that leaves gives back the places of its pipelined calls", async () => {
    const socket = connect(Number(new URL(local.origin).port), "127.0.0.1");
    const head = "POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";
    await once(socket, "connect");
    socket.write(`${head}Content-Length: ${PING.length}\r\n\r\n${PING}`.repeat(10), () => socket.resetAndDestroy());
    await once(socket, "close");
    await expect.poll(openCalls, PATIENT).toBe(0);
  });

  test("one client cannot take every place", async () => {
    const from = { "x-forwarded-for": "192.0.2.50" };
    const held = await times(4, () => holdCall(proxied.origin, from));
    expect((await post(proxied.origin, PING, from)).json().error.message).toContain("More than 4 calls at once");
    expect((await post(proxied.origin, PING, { "x-forwarded-for": "192.0.2.51" })).status).toBe(200);
    for (const call of held) await call.finish();
  });
});

describe("rate", () => {
  const statusFor = async (forwarded: string, body: unknown = PING) =>
    (await post(proxied.origin, body, { "x-forwarded-for": forwarded })).status;

  test("each client behind a trusted proxy has its own, and cannot forge another", async () => {
    for (let call = 0; call < 5; call++) expect(await statusFor(`198.51.100.${call}, 192.0.2.1`)).toBe(200);
    const { status, headers } = await post(proxied.origin, PING, { "x-forwarded-for": "198.51.100.9, 192.0.2.1" });
    expect(status).toBe(429);
    expect(Number(headers["retry-after"])).toBeGreaterThan(0);
    expect(await statusFor("192.0.2.2")).toBe(200);
  });

  test.each([
    ["192.0.2.3", "192.0.2.3"],
    ["192.0.2.4:5001", "::ffff:192.0.2.4"],
    ["2001:db8:1:2::1", "[2001:db8:1:2:ffff::9]:443"],
  ])("each message of a batch counts, and %s is the same client as %s", async (first, second) => {
    expect(await statusFor(first, pings(3))).toBe(200);
    expect(await statusFor(second, pings(3))).toBe(429);
  });

  test("without a trusted proxy the header is ignored; wrong tokens count; probes do not", async () => {
    const statuses = [];
    for (let call = 0; call < 4; call++) {
      await get(`${direct.origin}/health`);
      statuses.push((await post(direct.origin, PING, { "x-forwarded-for": `192.0.2.${call}` })).status);
    }
    expect(statuses).toEqual([401, 401, 401, 429]);
    expect((await get(`${direct.origin}/health`)).status).toBe(200);
  });

  test.each([
    ["off on loopback", undefined, 200],
    ["on beyond loopback", { MCP_HOST: "0.0.0.0" }, 429],
    ["on behind a proxy", { MCP_TRUST_PROXY: "1" }, 429],
  ])("by default the limit is %s", async (_name, env, status) => {
    const { origin } = env ? await startServer(env) : local;
    for (let batch = 0; batch < 60; batch++) expect((await post(origin, pings(10))).status).toBe(200);
    expect((await post(origin)).status).toBe(status);
  });
});
