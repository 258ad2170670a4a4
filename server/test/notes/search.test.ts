import { expect, test } from "vitest";
import { connectStdio, runCli } from "../harness.ts";
import { KBA, LONG_NOTE, NOTE } from "./portal-content.ts";
import { testPortal } from "./test-portal.ts";

const COVEO = "/rest/search/v2";
const portal = await testPortal();
const { call, failure } = await connectStdio(portal.env);
const search = (query, limit?) => call("sap_notes_search", { query, limit });
const numbers = ({ results }) => results.map((hit) => hit.number);
const result = (number, source) => ({ title: `Result ${number}`, raw: { mh_id: String(number), source } });

test("notes and KBAs are kept once each, and the query goes as literal text with no cookie", async () => {
  const query = 'SAP Logon "@source" (x';
  const answer = await search(query);
  expect(numbers(answer)).toEqual([NOTE, KBA, LONG_NOTE]);
  expect(answer.results[0]).toEqual({
    number: NOTE,
    title: "Beacon job ends with LAMP_NOT_LIT",
    url: `${portal.origin}/notes/${NOTE}`,
    component: "XX-LIGHT-ROT",
    excerpt: "The job ends when no wick is left.",
  });
  const [{ headers, body }] = portal.requestsTo(COVEO);
  expect(JSON.parse(body)).toMatchObject({ q: query, enableQuerySyntax: false, searchHub: "SAP for Me" });
  expect(headers.cookie).toBeUndefined();
  expect(portal.requestsTo("/token")[0].headers.cookie).toBe(`JSESSIONID=${[...portal.portalSessions][0]}`);
});

test("the CLI prints number, title and URL", async () => {
  const { stdout } = await runCli(["sap_notes_search", "fog"], portal.env);
  expect(stdout).toContain(`${KBA} - SAP Logon hangs in fog\n   ${portal.origin}/notes/${KBA}`);
});

test("paging stops at the limit, and at three pages", async () => {
  portal.results = Array.from({ length: 500 }, (_, at) => result(7_000_000 + at, at % 10 ? "Blog" : "SAP-Note"));
  const offsets = () => portal.requestsTo(COVEO).map(({ body }) => JSON.parse(body).firstResult);
  expect((await search("lamp", 7)).results).toHaveLength(7);
  expect(offsets()).toEqual([0, 50]);
  portal.requests = [];
  const answer = await search("lamp", 99);
  expect(answer.results).toHaveLength(15);
  expect(answer.notes).toEqual(["limit is 1 to 25; 25 was used."]);
  expect(offsets()).toEqual([0, 50, 100]);
});

test("the token is reused, renewed when Coveo refuses it, and dropped by a new login", async () => {
  const tokensAfterSearch = async () => (await search("lamp"), portal.requestsTo("/token").length);
  expect([await tokensAfterSearch(), await tokensAfterSearch()]).toEqual([1, 1]);
  portal.tokens.clear();
  expect(await tokensAfterSearch()).toBe(2);
  portal.signIn();
  expect(await tokensAfterSearch()).toBe(3);
});

test("a 401 from Coveo does not mean that the session has expired", async () => {
  portal.overrides[COVEO] = (c) => c.json({}, 401);
  expect(await failure("sap_notes_search", { query: "lamp" })).not.toContain("expired");
  expect(portal.requestsTo(COVEO)).toHaveLength(2);
});

test("throttling is waited out when short and reported when long", async () => {
  portal.overrides[COVEO] = (c) => (portal.requestsTo(COVEO).length === 1 ? c.json({}, 429) : undefined);
  expect(numbers(await search("lamp"))).toContain(NOTE);
  portal.overrides[COVEO] = (c) => c.json({}, 429, { "retry-after": "120" });
  expect(await failure("sap_notes_search", { query: "lamp" })).toContain("limiting the rate");
  expect(portal.requestsTo(COVEO)).toHaveLength(3);
});

test("when both ways fail, both errors are shown rather than no hits", async () => {
  portal.overrides[COVEO] = (c) => c.json({}, 400);
  expect(await failure("sap_notes_search", { query: "lamp" })).toMatch(/status 400.*failed too: SAP_CHROMIUM_PATH/);
});

test("403 skips the fallback", async () => {
  portal.overrides["/token"] = (c) => c.json({}, 403);
  expect(await failure("sap_notes_search", { query: "lamp" })).toMatch(/not entitled.*status 403\.$/);
});

test("no hits is an answer, and results without a note are pointed out", async () => {
  portal.results = [];
  expect(await search("lamp")).toEqual({ results: [] });
  portal.results = [{ title: "A note", raw: { renamed_id: NOTE } }];
  expect((await search("lamp")).notes[0]).toContain("notes diagnose");
});

test("a number finds its note, whatever Coveo does", async () => {
  expect(numbers(await search(KBA))).toEqual([KBA, NOTE, LONG_NOTE]);
  portal.overrides[COVEO] = (c) => c.json({}, 400);
  const answer = await search(`is note ${NOTE} or 8800777 needed`);
  expect(numbers(answer)).toEqual([NOTE]);
  expect(answer.notes).toEqual([expect.stringMatching(/8800777.*not found/), expect.stringContaining("status 400")]);
});

test.each([" a ", "x".repeat(2001)])("a query of the wrong length is refused", async (query) => {
  expect(await failure("sap_notes_search", { query })).toMatch(/query: .*characters/);
});
