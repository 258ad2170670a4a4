import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { chromium } from "playwright";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI, environment, runCli, scratchFolder } from "../harness.ts";
import { confinedChromium, virtualDisplay } from "./confined-chromium.ts";
import { ACCOUNT } from "./local-portal.ts";
import { NOTE, URL_SECRET } from "./portal-content.ts";
import { testPortal } from "./test-portal.ts";

vi.setConfig({ testTimeout: 180_000 });
const PATIENCE = { timeout: 90_000 };
const portal = await testPortal();
const modeOf = (path) => statSync(path).mode & 0o777;

function inTerminal(args, env) {
  const child = spawn(process.execPath, [CLI, ...args], { env: environment(env) });
  onTestFinished(() => void child.kill());
  const exit = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  return {
    shows: (text) => expect.poll(() => output, PATIENCE).toContain(text),
    pressEnter: () => child.stdin.write("\n"),
    end: async () => ({ code: (await exit)[0], output }),
  };
}

test("login takes user, password and code in a window, and saves only a working session", async ({ skip }) => {
  const browser = confinedChromium(skip, "--remote-debugging-port=0");
  const file = join(scratchFolder(), "new folder", "session.json");
  const env = { ...portal.env, SAP_STATE_PATH: file, SAP_USERNAME: ACCOUNT.user };
  const terminal = inTerminal(["notes", "login"], { ...env, ...browser.env, ...(await virtualDisplay(skip)) });
  await terminal.shows("press Enter");
  terminal.pressEnter();
  await terminal.shows("not signed in yet");
  expect(existsSync(file)).toBe(false);

  const user = await chromium.connectOverCDP(browser.debuggerUrl());
  const [page] = user.contexts().flatMap((context) => context.pages());
  expect(await page.evaluate("navigator.userAgent")).not.toContain("Headless");
  await expect.poll(() => page.inputValue("#j_username"), PATIENCE).toBe(ACCOUNT.user);
  await page.click("#logOnFormSubmit");
  await page.fill("#j_password", ACCOUNT.password);
  await page.click("#logOnFormSubmit");
  await page.fill("#code", ACCOUNT.code);
  await page.click("#logOnFormSubmit");
  await page.waitForSelector("h1");
  await page.evaluate("localStorage.theme = 'dark'");
  terminal.pressEnter();
  const { code, output } = await terminal.end();

  expect(code).toBe(0);
  expect([modeOf(file), modeOf(dirname(file))]).toEqual([0o600, 0o700]);
  expect(readdirSync(dirname(file))).toEqual(["session.json"]);
  const saved = readFileSync(file, "utf8");
  const { cookies, origins } = JSON.parse(saved);
  expect(cookies.map(({ name }) => name)).toEqual(["JSESSIONID", "JSESSIONID"]);
  expect(origins).toEqual([{ origin: portal.origin, localStorage: [{ name: "theme", value: "dark" }] }]);
  expect(saved + output).not.toContain("horse");
  for (const { value } of cookies) expect(output).not.toContain(value);
  expect((await runCli(["sap_note_get", NOTE], env)).stdout).toContain("## Validity");
});

test("diagnose names the token's source and holds no secret", async ({ skip }) => {
  const file = join(scratchFolder(), "report.json");
  const env = { ...portal.env, ...confinedChromium(skip).env, ...(await virtualDisplay(skip)) };
  const terminal = inTerminal(["notes", "diagnose", "lamp", "--output", file], env);
  await terminal.shows("press Enter");
  const pollsSinceSearch = () => portal.requests.toReversed().findIndex(({ path }) => path === "/rest/search/v2");
  await expect.poll(pollsSinceSearch, PATIENCE).toBeGreaterThan(4);
  terminal.pressEnter();
  expect((await terminal.end()).output).toContain("neither share nor commit");

  const text = readFileSync(file, "utf8");
  const report = JSON.parse(text);
  expect(report.tokenCameFrom).toEqual([`${portal.origin}/token`]);
  expect(report.searches[0].replyBody).toContain("LAMP_NOT_LIT");
  expect(report.requests).toContain(`GET ${portal.origin}/poll?user=REDACTED 200`);
  for (const secret of [...portal.tokens, ...portal.portalSessions, URL_SECRET]) expect(text).not.toContain(secret);
  expect(modeOf(file)).toBe(0o600);
});
