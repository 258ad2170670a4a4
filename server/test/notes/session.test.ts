import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { connectHttp, connectStdio, runCli, scratchFolder, startServer } from "../harness.ts";
import { NOTE, notes } from "./portal-content.ts";
import { testPortal } from "./test-portal.ts";

const portal = await testPortal();
const { call, failure } = await connectStdio(portal.env);
const get = () => call("sap_note_get", { number: NOTE });
const refusal = () => failure("sap_note_get", { number: NOTE });
const saved = () => readFileSync(portal.sessionFile, "utf8");

/** Answers with the note and a new cookie, after `meanwhile`. */
function renewOnRead(meanwhile = () => {}) {
  const renewed = [];
  portal.overrides["/detail"] = (c) => {
    meanwhile();
    renewed.push(portal.renewCookie(c));
    return c.json({ Response: { SAPNote: notes[NOTE] } });
  };
  return renewed;
}

test("logout and login take effect in a running server", async () => {
  await get();
  expect((await runCli(["notes", "logout"], portal.env)).stdout).toContain("Deleted");
  expect(await refusal()).toMatch(/no SAP session.*does not exist.*notes login/);
  const cookie = portal.signIn();
  await get();
  expect(portal.requests.at(-1).headers.cookie).toBe(`JSESSIONID=${cookie}`);
});

test("a damaged file is no session, and is not quoted", async () => {
  writeFileSync(portal.sessionFile, saved().slice(0, 90));
  const message = await refusal();
  expect(message).toMatch(/no SAP session.*not complete JSON/);
  expect(message).not.toContain("JSESSIONID");
});

test("a file with a byte order mark and CRLF works", async () => {
  writeFileSync(portal.sessionFile, `\ufeff${JSON.stringify(JSON.parse(saved()), null, 1).replaceAll("\n", "\r\n")}`);
  expect((await get()).number).toBe(NOTE);
});

test("renewed cookies are used at once, and saved privately at most every five minutes", async () => {
  const renewed = renewOnRead();
  await get();
  await get();
  expect(portal.requests.at(-1).headers.cookie).toBe(`JSESSIONID=${renewed[0]}`);
  expect(saved()).toContain(renewed[0]);
  expect(saved()).toContain([...portal.loginSessions][0]);
  expect(statSync(portal.sessionFile).mode & 0o777).toBe(process.platform === "win32" ? 0o666 : 0o600);
});

test("the cookies of a logged-out reply are never saved", async () => {
  const before = saved();
  portal.portalSessions.clear();
  const { stderr } = await runCli(["sap_note_get", NOTE], portal.env);
  expect(stderr).toContain("has expired");
  expect(saved()).toBe(before);
});

test("renewed cookies are not written over a newer login or a logout", async () => {
  let fresh;
  renewOnRead(() => (fresh = portal.signIn()));
  await get();
  expect(saved()).toContain(fresh);
  renewOnRead(() => rmSync(portal.sessionFile));
  await get();
  expect(existsSync(portal.sessionFile)).toBe(false);
});

test("status checks the session with the portal, and ~ is expanded", async () => {
  const home = dirname(portal.sessionFile);
  const env = { ...portal.env, HOME: home, USERPROFILE: home, SAP_STATE_PATH: "~/session.json" };
  expect(await runCli(["notes", "status"], env)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Signed in/),
  });
  portal.reset();
  expect(await runCli(["notes", "status"], env)).toMatchObject({ code: 1, stderr: expect.stringMatching(/expired/) });
});

test("--offline asks the portal nothing", async () => {
  expect((await runCli(["--offline", "notes", "status"], portal.env)).stdout).toContain("not checked");
  expect((await runCli(["--offline", "sap_note_get", NOTE], portal.env)).stderr).toContain("--offline");
  expect(portal.requests).toEqual([]);
});

test("login says how to get a missing browser", async () => {
  const nowhere = scratchFolder();
  const env = { ...portal.env, SAP_CHROMIUM_PATH: "", PATH: nowhere, PLAYWRIGHT_BROWSERS_PATH: nowhere };
  expect((await runCli(["notes", "login"], env)).stderr).toContain("npx playwright install chromium");
});

test.each([{ MCP_BEARER_TOKEN: "a-long-shared-secret" }, { SAP_NOTES_ENABLED: "true" }])(
  "over HTTP, %j alone does not open Notes",
  async (env) => {
    const { origin, stop } = await startServer({ ...portal.env, ...env });
    const http = await connectHttp(origin, { authorization: "Bearer a-long-shared-secret" });
    expect((await http.client.listTools()).tools.map(({ name }) => name)).not.toContain("sap_note_get");
    expect(await http.failure("sap_note_get", { number: NOTE })).toContain("licensed to one person");
    expect(portal.requests).toEqual([]);
    await stop();
  },
);

test("over HTTP, the setting and a token do, and the log holds no text or secret", async () => {
  const cookie = portal.signIn();
  const env = { SAP_NOTES_ENABLED: "true", MCP_BEARER_TOKEN: "a-long-shared-secret", LOG_LEVEL: "debug" };
  const { origin, log } = await startServer({ ...portal.env, ...env });
  const http = await connectHttp(origin, { authorization: "Bearer a-long-shared-secret" });
  expect((await http.call("sap_note_get", { number: NOTE })).text).toContain("LAMP_NOT_LIT");
  await http.call("sap_notes_search", { query: "lamp" });
  for (const secret of [cookie, ...portal.tokens, "LAMP_NOT_LIT"]) expect(log()).not.toContain(secret);
});
