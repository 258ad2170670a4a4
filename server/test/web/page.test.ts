import { chromium } from "playwright";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import which from "which";
import { buildIndex, startServer } from "../harness.ts";
import { get } from "../http/raw-client.ts";

const MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>";
const chapter = (number: number) =>
  `## Chapter ${number}\n\n${`Paragraph of chapter ${number} about lighthouses and their keepers.\n\n`.repeat(60)}`;
const env = await buildIndex(
  [
    {
      id: "guide",
      title: "Team guide",
      url: { rule: "site", base: "https://guide.example/" },
      content: {
        "drafts.md":
          "# Drafts\n\nDraft handling keeps unsaved edits. See [locking](locks.md) and [elsewhere](https://other.example/).\n\n" +
          `| Wide | Table |\n|--:|---|\n| ${"unbroken".repeat(30)} | x |\n\n\`\`\`cds\n${"annotate ".repeat(40)}\n\`\`\``,
        "locks.md": "# Locks\n\nAn enqueue lock protects a row while it is edited.",
        "markup.md":
          `# Escaping \`${MARKUP}\`\n\nSanitise \`${MARKUP}\` first. ![diagram](https://other.example/a.png)\n\n` +
          `[click](javascript:alert(3))\n\n\`\`\`html\n</code></pre>${MARKUP}\n\`\`\``,
        "long.md": `# Lighthouses\n\n${Array.from({ length: 25 }, (_, at) => chapter(at + 1)).join("")}`,
      },
    },
    {
      id: "rules",
      title: "House rules",
      content: { "naming.md": "# Naming\n\nName a draft table with the suffix D." },
    },
  ],
  ["--keyword-only"],
);
const { origin } = await startServer(env);
const executablePath = [process.env.SAP_CHROMIUM_PATH, chromium.executablePath(), "chromium", "google-chrome"]
  .map((program) => program && which.sync(program, { nothrow: true }))
  .find(Boolean);
const browser = await chromium.launch({ executablePath: executablePath ?? undefined });
afterAll(() => browser.close());
const page = await browser.newPage({ baseURL: origin, permissions: ["clipboard-read", "clipboard-write"] });

let surprises: string[] = [];
page.on("dialog", (dialog) => void (surprises.push("dialog"), dialog.dismiss()));
page.on("pageerror", (error) => surprises.push(error.message));
page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && surprises.push(message.text()));
await page.route(
  (url) => url.origin !== origin,
  (route) => (surprises.push(route.request().url()), route.abort()),
);
beforeEach(() => void (surprises = []));
afterEach(() => {
  if (surprises.length > 0) throw new Error(`The page ran or loaded something: ${surprises.join(", ")}`);
});

const titles = () => page.locator(".hits h2").allTextContents();
const follow = async (name: string) => {
  await page.getByRole("link", { name, exact: true }).click();
  await page.waitForLoadState();
};

test("by keyboard alone: search, see the matches marked, read a hit", async () => {
  await page.goto("/");
  await page.keyboard.press("/");
  await page.keyboard.type("handling drafts");
  await page.keyboard.press("Enter");
  await page.waitForURL(/q=handling\+drafts/);
  expect(await titles()).toEqual(["Drafts", "Naming"]);
  expect(await page.locator("#hit-1 mark").allTextContents()).toEqual(["Draft", "handling"]);
  expect(await page.locator("#hit-1 time").textContent()).toMatch(/^\d{4}-\d\d-\d\d$/);
  for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(/\/read/);
  expect(await page.locator("h1").allTextContents()).toEqual(["Drafts"]);
});

test("a source filter narrows the hits and survives the reader", async () => {
  await page.goto("/?q=draft");
  await page.getByText("Filters").click();
  await page.getByLabel("House rules").check();
  await page.getByRole("button", { name: "Apply" }).click();
  await page.waitForURL(/source=rules/);
  await follow("Naming");
  await follow("← Results");
  expect(await titles()).toEqual(["Naming"]);
  expect(await page.locator(".filters summary").textContent()).toBe("Filters: House rules");
});

test("a link to an indexed page stays in the reader", async () => {
  await page.goto("/read?id=/guide/drafts");
  expect(await page.getByRole("link", { name: "elsewhere" }).getAttribute("href")).toBe("https://other.example/");
  await follow("locking");
  expect(await page.locator(".prose").textContent()).toContain("enqueue lock");
});

test("a long page can be read to its end, or by section", async () => {
  const chapters = () => page.locator(".prose h2").allTextContents();
  await page.goto("/read?id=/guide/long");
  const start = await chapters();
  await follow("Continue reading");
  expect([...start, ...(await chapters())]).toEqual(Array.from({ length: 25 }, (_, at) => `Chapter ${at + 1}`));
  await follow("Start");
  await page.getByText("Sections").click();
  await follow("Chapter 23");
  expect(await page.locator("h1").textContent()).toBe("Lighthouses > Chapter 23");
});

test("markup in a query or an indexed page stays text", async () => {
  const query = `sanitise "></title>${MARKUP}`;
  await page.goto(`/?${new URLSearchParams({ q: query })}`);
  expect(await page.getByRole("searchbox").inputValue()).toBe(query);
  expect(await page.locator("#hit-1 .passage").textContent()).toContain(MARKUP);
  expect(await page.locator("main :is(img, script)").count()).toBe(0);
  await page.goto("/read?id=/guide/markup");
  expect(await page.locator("h1").textContent()).toBe(`Escaping ${MARKUP}`);
  expect(await page.locator(".prose pre").textContent()).toBe(`</code></pre>${MARKUP}\n`);
  expect(await page.locator("main :is(img, script, [href^=javascript])").count()).toBe(0);
  await page.goto(`/?${new URLSearchParams({ q: "draft", source: "<script>alert(4)</script>x" })}`);
  expect(await page.locator(".notice").textContent()).toContain("Unknown source <script>");
});

test("the start page dates each source and copies a client's set-up", async () => {
  await page.goto("/");
  expect(await page.getByRole("row", { name: /Team guide/ }).innerText()).toMatch(/4 pages\s+\d{4}-\d\d-\d\d/);
  const clients = ["Claude Code", "Claude Desktop", "Cursor", "VS Code", "Eclipse ADT", "ChatGPT"];
  expect(await page.locator(".clients summary").allTextContents()).toEqual(clients);
  await page.getByText("VS Code", { exact: true }).click();
  await page.getByRole("button", { name: "Copy the set-up for VS Code" }).click();
  await page.getByText("Copied").waitFor();
  expect(JSON.parse(await page.evaluate("navigator.clipboard.readText()"))).toEqual({
    servers: { "sap-docs": { type: "http", url: `${origin}/mcp` } },
  });
});

test("nothing is wider than a phone, and the colours follow the system", async () => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const path of ["/", "/?q=draft", "/read?id=/guide/drafts"]) {
    await page.goto(path);
    await page.getByText("Filters").click();
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
  }
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  expect(await background()).toBe("rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).toBe("rgb(17, 22, 29)");
});

test.each([
  ["/read?id=/guide/nothing", 404, "no such page"],
  ["/read", 404, "no such page"],
  ["/read?id=/guide/locks&offset=-1", 400, "whole number"],
  ["/read?id=/guide/locks&offset=99999", 400, "past the end"],
  ["/?q=%E0%A4%A&k=NaN&flavor=x", 200, "No results"],
])("%s gets %i and an explanation", async (path, status, text) => {
  expect(await get(origin + path)).toMatchObject({ status, body: expect.stringContaining(text) });
});

test("behind a proxy and a token, the set-up has the public address and a placeholder", async () => {
  const hosted = { MCP_BEARER_TOKEN: "sesame", MCP_TRUST_PROXY: "loopback", MCP_ALLOWED_HOSTS: "docs.example" };
  const server = await startServer(hosted);
  const headers = { host: "docs.example", "x-forwarded-proto": "https", authorization: "Bearer sesame" };
  const { body } = await get(server.origin, headers);
  expect(body).toContain("https://docs.example/mcp");
  expect(body).toContain("Bearer YOUR_TOKEN");
  expect(body).not.toContain("sesame");
  expect(await get(`${server.origin}/?q=draft`, headers)).toMatchObject({
    status: 503,
    body: expect.stringContaining("no index yet"),
  });
});
