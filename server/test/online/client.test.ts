import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { connectStdio, runCli } from "../harness.ts";
import { post, posts } from "./replies.ts";
import { hang, liveEnvironment, mockService, mockServices, send } from "./services.ts";

const { community, discovery, env } = await mockServices();
const proxy = await mockService(send(405));
const server = await connectStdio({ ...env, SAP_DOCS_LIVE_CACHE_TTL_MS: "60000", SAP_DOCS_LIVE_CONCURRENCY: "2" });
const search = (query, signal?) =>
  server.client.callTool({ name: "sap_community_search", arguments: { query } }, undefined, { signal });

test("identical requests share one flight and then the cache; failures are not kept", async () => {
  community.answer = send(200, "<html>");
  expect((await search("shared")).isError).toBe(true);
  community.answer = () => sleep(100, posts([post(1, "Shared")]));
  const answers = [...(await Promise.all([1, 2, 3, 4].map(() => search("shared")))), await search("shared")];
  expect(answers.map((answer) => answer.structuredContent.results.length)).toEqual([1, 1, 1, 1, 1]);
  expect(community.requests).toHaveLength(2);
});

test("a host gets no more requests at once than allowed", async () => {
  let open = 0;
  let most = 0;
  community.answer = async () => {
    most = Math.max(most, ++open);
    await sleep(150);
    open--;
    return posts([]);
  };
  await Promise.all(["one", "two", "three", "four", "five"].map((query) => search(query)));
  expect([most, community.requests.length]).toEqual([2, 5]);
});

test("a request ends when the last of its callers leaves", async () => {
  community.answer = hang;
  const callers = [new AbortController(), new AbortController()];
  for (const { signal } of callers) search("leaving", signal).catch(() => {});
  await vi.waitUntil(() => community.requests.length === 1, 10_000);
  callers[0].abort();
  await sleep(200);
  expect(community.requests[0].closed).toBe(false);
  callers[1].abort();
  await vi.waitUntil(() => community.requests[0].closed, 5000);
});

test("Retry-After is honoured", async () => {
  discovery.answer = send(429, "", { "retry-after": "120" });
  const ask = () => server.failure("sap_discovery_center_service", { serviceId: "mail" });
  await ask();
  expect(await ask()).toMatch(/HTTP 429\); try again in \d+ s/);
  expect(discovery.requests).toHaveLength(1);
});

test("HTTP_PROXY, HTTPS_PROXY and NO_PROXY are honoured", async () => {
  const port = Number(new URL(community.url).port);
  const tunnels = [];
  proxy.server.on("connect", ({ url }, socket) => {
    socket.on("error", () => {});
    if (tunnels.push(url) > 1) return void socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  const run = (more) => runCli(["sap_community_search", "word", "--json"], { ...env, ...more });
  const secure = { SAP_COMMUNITY_URL: `https://127.0.0.1:${port}` };

  expect(await run({ HTTP_PROXY: proxy.url })).toMatchObject({ code: 0, stderr: "" });
  expect((await run({ HTTP_PROXY: proxy.url, NO_PROXY: "127.0.0.1" })).code).toBe(0);
  expect((await run({ HTTPS_PROXY: proxy.url, ...secure })).stderr).toContain("the proxy answered HTTP 407");
  expect(tunnels).toEqual([`127.0.0.1:${port}`, `127.0.0.1:${port}`]);
  expect(community.requests).toHaveLength(2);
});

test("a connection that never comes about does not keep the command alive", async () => {
  const silent = createServer((socket) => socket.on("error", () => {}).resume()).listen(0, "127.0.0.1");
  onTestFinished(() => void silent.close());
  await once(silent, "listening");
  const connected = once(silent, "connection").then(() => performance.now());
  const unanswered = {
    ...liveEnvironment(`https://127.0.0.1:${silent.address().port}`),
    SAP_DOCS_LIVE_TIMEOUT_MS: "1000",
  };
  expect((await runCli(["sap_community_search", "word"], unanswered)).stderr).toContain("timed out");
  // Left alone, the socket would last for the 10 s of undici's connect timeout.
  expect(performance.now() - (await connected)).toBeLessThan(8000);
});

test("a source that is turned off is unlisted and never called", async () => {
  const limited = await connectStdio({ ...env, SAP_DOCS_LIVE_SOURCES: "sap-help, Discovery-Center" });
  const names = (await limited.client.listTools()).tools.map(({ name }) => name);
  expect(names).toContain("sap_discovery_center_search");
  expect(names).not.toContain("sap_community_search");
  expect(await limited.failure("fetch", { id: "community-1" })).toContain(
    "SAP_DOCS_LIVE_SOURCES does not list sap-community",
  );
  expect(community.requests).toEqual([]);
});
