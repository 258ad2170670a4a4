import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { buildIndex, connectHttp, connectStdio, runCli, scratchFolder, startServer, writeFiles } from "../harness.ts";
import { KBA, LONG_NOTE, NOTE } from "./portal-content.ts";
import { testPortal } from "./test-portal.ts";

const QUERY = "beacon job ends with LAMP_NOT_LIT";
const portal = await testPortal();
const index = await buildIndex([
  { id: "guide", content: { "beacon.md": "# Beacon jobs\n\nSchedule the beacon job before the lamp is lit." } },
]);
const env = { ...index, ...portal.env };
const { call } = await connectStdio({ ...env, SAP_DOCS_LIVE_DEADLINE_MS: "30000" });
const ids = async (args) => (await call("search", args)).results.map(({ id }) => id);

test("search fuses notes with the index, and fetch opens their ids and addresses", async () => {
  expect(await ids({ query: QUERY })).toEqual(
    expect.arrayContaining([`sap-note-${NOTE}`, expect.stringMatching(/^\/guide\/beacon/)]),
  );
  for (const id of [`sap-note-${NOTE}`, `${portal.origin}/notes/000${NOTE}/E`]) {
    expect((await call("fetch", { id })).text).toContain("## Validity");
  }
  expect((await call("fetch", { id: `sap-note-${LONG_NOTE}` })).nextOffset).toBeGreaterThan(0);
});

test("a note that the query names comes first", async () => {
  expect((await ids({ query: `beacon job, note ${KBA}` }))[0]).toBe(`sap-note-${KBA}`);
  portal.requests = [];
  expect((await ids({ query: KBA }))[0]).toBe(`sap-note-${KBA}`);
  expect(portal.requests.map(({ path }) => path)).toEqual(["/detail"]);
});

test("includeOnline: false, --offline and a missing session leave Notes out in silence", async () => {
  const offline = await call("search", { query: QUERY, includeOnline: false });
  expect(offline.results).toHaveLength(1);
  expect((await runCli(["--offline", "search", QUERY], env)).stdout).toContain("/guide/beacon");
  rmSync(portal.sessionFile);
  expect(await call("search", { query: QUERY })).toEqual(offline);
  expect(portal.requests).toEqual([]);
});

test("an expired session is reported, and the search after a new login has notes again", async () => {
  portal.reset();
  for (let searches = 0; searches < 5; searches++) {
    const { results, notes } = await call("search", { query: QUERY });
    expect(results).toHaveLength(1);
    expect(notes.join()).toMatch(/SAP Notes not searched.*has expired/);
  }
  portal.signIn();
  expect(await ids({ query: QUERY })).toContain(`sap-note-${NOTE}`);
});

test("a search whose deadline passes in the queue is dropped", async () => {
  const hurried = await connectStdio({ ...env, SAP_DOCS_LIVE_DEADLINE_MS: "500" });
  let release;
  portal.overrides["/detail"] = () => new Promise((resolve) => (release = resolve));
  const slow = hurried.call("sap_note_get", { number: NOTE });
  await expect.poll(() => release, { timeout: 30_000 }).toBeDefined();
  const { results, notes } = await hurried.call("search", { query: QUERY });
  expect(results).toHaveLength(1);
  expect(notes.join()).toContain("SAP Notes not searched: timed out");
  portal.overrides = {};
  release();
  await slow;
  await hurried.call("sap_note_get", { number: KBA });
  expect(portal.requests.map(({ path }) => path)).toEqual(["/detail", "/detail"]);
});

test("over HTTP, search and fetch do not use a session that happens to be there", async () => {
  const http = await connectHttp((await startServer(env)).origin);
  expect((await http.call("search", { query: `${QUERY} note ${NOTE}` })).results).toHaveLength(1);
  expect(await http.failure("fetch", { id: `sap-note-${NOTE}` })).toContain("licensed to one person");
  expect(portal.requests).toEqual([]);
});

test("Playwright is loaded only once a plain request has failed", async () => {
  const folder = writeFiles(scratchFolder(), {
    "register.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
    "hooks.mjs": `import { writeFileSync } from "node:fs";
      export function resolve(name, context, next) {
        if (name === "playwright") writeFileSync(new URL("loaded", import.meta.url), "");
        return next(name, context);
      }`,
  });
  const watched = await connectStdio({
    ...env,
    NODE_OPTIONS: `--import ${pathToFileURL(join(folder, "register.mjs"))}`,
  });
  rmSync(portal.sessionFile);
  await watched.call("search", { query: NOTE });
  await watched.failure("sap_note_get", { number: NOTE });
  portal.signIn();
  await watched.call("sap_note_get", { number: NOTE });
  expect(existsSync(join(folder, "loaded"))).toBe(false);
  portal.reset();
  await watched.failure("sap_note_get", { number: NOTE });
  expect(existsSync(join(folder, "loaded"))).toBe(true);
});
