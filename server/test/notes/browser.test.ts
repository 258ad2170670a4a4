import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { buildIndex, connectStdio } from "../harness.ts";
import { confinedChromium } from "./confined-chromium.ts";
import { KBA, latePage, loginStub, NOTE, URL_SECRET } from "./portal-content.ts";
import { testPortal } from "./test-portal.ts";

vi.setConfig({ testTimeout: 180_000 });
const portal = await testPortal();
const isBrowser = (c) => c.req.header("user-agent")?.includes("Chrome");

async function serverWithBrowser(skip, env = {}) {
  const browser = confinedChromium(skip);
  const { call, failure, client } = await connectStdio({ ...portal.env, ...browser.env, ...env });
  const get = (number) => call("sap_note_get", { number });
  return { browser, call, client, get, refusal: (number) => failure("sap_note_get", { number }) };
}

test("when the endpoints move, late pages are read, and only notes pass for notes", async ({ skip }) => {
  const { browser, call, client, get, refusal } = await serverWithBrowser(skip);
  await get(NOTE);
  expect(browser.starts()).toBe(0);

  portal.overrides["/detail"] = portal.overrides["/token"] = (c) => c.text("Gone", 410);
  const note = await get(NOTE);
  expect(note.title).toBe("Beacon job ends with LAMP_NOT_LIT");
  expect(note.text).toMatch(/^# 8800101 - Beacon.*### Solution\n\nTrim the wick\./s);
  expect(note.text).not.toMatch(new RegExp(`helpful|most recent|${URL_SECRET}`));

  const found = await call("sap_notes_search", { query: "SAP Logon & more" });
  expect(found.results.map(({ number, title }) => [number, title])).toEqual([
    [NOTE, "Beacon job ends"],
    [KBA, "SAP Logon hangs in fog"],
  ]);
  expect(portal.requestsTo("/search")[0].query).toEqual({ q: "SAP Logon & more" });

  expect(await refusal(KBA)).toContain("was not found");
  const shown = (content) => (portal.overrides[`/notes/${KBA}`] = (c) => c.html(latePage(content)));
  shown("<main>Welcome to the portal. Choose Dashboards, Calendar, Products or Services and Support.</main>");
  expect(await refusal(KBA)).toContain("shows no note");
  shown(`<main><h1>${KBA} - Fog</h1><h3>Symptom</h3>${"Sign in to go on. ".repeat(9)}<input type=password></main>`);
  expect(await refusal(KBA)).toContain("has expired");
  expect(browser.starts()).toBe(1);
  await client.close();
});

test("a browser renews the portal session, and only its own verdict is expiry", async ({ skip }) => {
  const { browser, client, get, refusal } = await serverWithBrowser(skip, { SAP_IDLE_TIMEOUT_MS: "300" });
  portal.portalSessions.clear();
  expect((await get(NOTE)).text).toContain("## Validity");
  const renewed = readFileSync(portal.sessionFile, "utf8");
  expect(renewed).toContain([...portal.portalSessions][0]);
  await expect.poll(browser.isRunning, { timeout: 60_000 }).toBe(false);
  await get(KBA);
  expect(browser.starts()).toBe(1);

  portal.reset();
  expect(await refusal(NOTE)).toMatch(/has expired.*no restart is needed\.$/);
  expect(await refusal(NOTE)).toContain("has expired");
  expect(browser.starts()).toBe(2);
  expect(readFileSync(portal.sessionFile, "utf8")).toBe(renewed);
  await client.close();
});

test("a portal that answers only browsers is asked from one open page", async ({ skip }) => {
  const index = await buildIndex([{ id: "guide", content: { "lamp.md": "# Lamps\n\nLight the lamp at dusk." } }]);
  const { browser, call, client, get } = await serverWithBrowser(skip, index);
  portal.overrides["/detail"] = portal.overrides["/token"] = (c) => (isBrowser(c) ? undefined : c.html(loginStub));
  // `search` starts the browser but does not wait for it.
  const search = () => call("search", { query: NOTE });
  expect((await search()).notes.join()).toContain("SAP Notes not searched");
  await expect
    .poll(async () => (await search()).results[0]?.id, { timeout: 90_000, interval: 500 })
    .toBe(`sap-note-${NOTE}`);
  expect((await get(NOTE)).text).toContain("## Validity");
  expect((await get(KBA)).text).toContain("Foghorn");
  expect((await call("sap_notes_search", { query: "lamp" })).results).toHaveLength(3);
  expect(portal.requestsTo(`/notes/${NOTE}`)).toHaveLength(1);
  await client.close();
  await expect.poll(browser.isRunning, { timeout: 60_000 }).toBe(false);
});
