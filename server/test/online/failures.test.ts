import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { buildIndex, connectStdio } from "../harness.ts";
import { SOURCES } from "./documents.ts";
import { helpResult, helpResults, LOIO } from "./replies.ts";
import { endless, hang, mockServices, send, type Handler } from "./services.ts";

const { help, community, heroes, discovery, env } = await mockServices();
const index = await buildIndex(SOURCES);
const usual = [help, community, heroes, discovery].map((mock) => [mock, mock.answer] as const);
const answerAll = (handler) => usual.forEach(([mock]) => (mock.answer = handler));
const QUERY = { query: "create a destination" };
const ALL = "SAP Help, SAP Community, Software Heroes not searched";

const patient = await connectStdio({ ...index, ...env, SAP_DOCS_LIVE_DEADLINE_MS: "30000" });
const bomb = gzipSync(Buffer.alloc(6_000_000, " "));

test.each<[string, Handler, string]>([
  ["an empty body", send(200), "sent an empty reply"],
  ["cut JSON", send(200, '{"status":'), "sent malformed JSON"],
  ["JSON of another shape", () => ({ hello: [] }), "sent data in an unknown format"],
  ["null", () => null, "sent data in an unknown format"],
  ["HTML with status 200", send(200, "<html>Sign in</html>"), "sent a web page instead of data"],
  ["403", send(403, "<html>Bots</html>"), "access refused (HTTP 403)"],
  ["429", send(429), "too many requests (HTTP 429); try again later"],
  ["500", send(500), "failed with HTTP 500"],
  ["an endless body", endless, "the reply is larger than 5 MB"],
  [
    "a small body that unpacks to a huge one",
    send(200, bomb as any, { "content-encoding": "gzip" }),
    "the reply is larger than 5 MB",
  ],
  ["a redirect loop", send(307, "", { location: "/again" }), "redirected more than 5 times"],
  ["a dropped connection", (_seen, response) => void response.destroy(), "unreachable (UND_ERR_SOCKET)"],
])("%s is reported by every service and costs no offline hit", async (_name, handler, reason) => {
  answerAll(handler);
  const { results, notes } = await patient.call("search", QUERY);
  expect(results[0].id).toBe("/platform/destinations");
  expect(notes).toEqual([`${ALL}: ${reason}.`]);
  expect(await patient.failure("sap_community_search", QUERY)).toBe(`SAP Community: ${reason}.`);
  expect(await patient.failure("sap_discovery_center_search", QUERY)).toBe(`SAP Discovery Center: ${reason}.`);
  expect(await patient.failure("fetch", { id: `sap-help-${LOIO}` })).toBe(`SAP Help: ${reason}.`);

  for (const [mock, answer] of usual) mock.answer = answer;
  expect((await patient.call("search", QUERY)).notes).toBeUndefined();
});

test("a service's own error is passed on", async () => {
  heroes.answer = () => ({ status: false, msg: "Maintenance" });
  expect((await patient.call("search", QUERY)).notes).toEqual([
    'Software Heroes not searched: reported "Maintenance".',
  ]);
});

test("hanging sources time out, are then skipped, and return once they answer", async () => {
  const limits = {
    SAP_DOCS_LIVE_DEADLINE_MS: "1000",
    SAP_DOCS_LIVE_PAUSE_MS: "2000",
    DISCOVERY_CENTER_TIMEOUT_MS: "200",
  };
  const server = await connectStdio({ ...index, ...env, ...limits });
  answerAll(hang);
  expect(await server.failure("sap_discovery_center_search", QUERY)).toContain("timed out after 0.2 s");
  for (let round = 0; round < 3; round++) {
    const { results, notes } = await server.call("search", QUERY);
    expect(results[0].id).toBe("/platform/destinations");
    expect(notes).toEqual([`${ALL}: timed out (limit 1 s).`]);
  }
  await vi.waitUntil(() => help.requests.every(({ closed }) => closed), 10_000);

  help.requests = [];
  help.answer = () => helpResults(helpResult());
  expect((await server.call("search", QUERY)).notes).toEqual([
    `${ALL}: skipped after repeated failures; timed out (limit 1 s).`,
  ]);
  expect(help.requests).toEqual([]);
  const helpIsBack = async () => (await server.call("search", QUERY)).notes[0].startsWith("SAP Community, Software");
  await vi.waitUntil(helpIsBack, { timeout: 20_000, interval: 200 });
});
