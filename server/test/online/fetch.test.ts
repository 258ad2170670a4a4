import { expect, test } from "vitest";
import { connectStdio } from "../harness.ts";
import {
  GUIDE,
  helpContent,
  helpMetadata,
  helpResult,
  helpResults,
  LOIO,
  post,
  posts,
  SYNTAX_ERROR,
} from "./replies.ts";
import { mockService, mockServices, send } from "./services.ts";

const { help, community, heroes, env } = await mockServices();
const stranger = await mockService(send(200, "<p>private</p>"));
// It never searches, so every id below is opened with nothing remembered.
const server = await connectStdio(env);
const fetchPage = (id, offset?) => server.call("fetch", { id, offset });
const HELP_ID = `sap-help-${LOIO}~2025.001@FINANCE/${GUIDE}`;

function portal(content, { served = LOIO, versions = ["2025.001"] } = {}) {
  help.answer = (seen, response) => {
    if (seen.path.endsWith("/elasticsearch")) return helpResults(helpResult({}, "f".repeat(32)), helpResult());
    if (seen.path.endsWith("/pagecontent")) return helpContent(served, content);
    const version = seen.query.version.replace("LATEST", versions.at(-1));
    return versions.includes(version) ? helpMetadata(version, `${served}.html`) : send(500)(seen, response);
  };
}

test("a SAP Help topic becomes Markdown", async () => {
  portal('<p><a href="next.html">Next</a></p><pre>ASSIGN a TO &lt;fs&gt;.</pre><table><tr><th>Key<tr><td>A_B</table>');
  const page = await fetchPage(HELP_ID);
  expect(page.text).toBe(
    `# Closing a Posting Period\n\n[Next](https://help.sap.com/docs/FINANCE/${GUIDE}/next.html)\n\n` +
      "```\nASSIGN a TO <fs>.\n```\n\n| Key |\n| --- |\n| A_B |",
  );
  expect(page).toMatchObject({ id: HELP_ID, metadata: { loio: LOIO, versionId: "2025.001", product: "Finance" } });
  expect(help.requests.map(({ query }) => query)).toMatchObject([
    { product_url: "FINANCE", deliverable_url: GUIDE, topic_url: `${LOIO}.html`, version: "2025.001" },
    { deliverable_id: "77", buildNo: "5", file_path: `${LOIO}.html` },
  ]);
});

test.each([
  `sap-help-${LOIO}`,
  `sap-help-${LOIO}~2025.001`,
  `https://help.sap.com/docs/FINANCE/${GUIDE}/${LOIO}.html?locale=en-US#part`,
  `https://help.sap.com/viewer/${GUIDE}/2025.001/en-US/${LOIO}.html`,
])("%s opens the same topic", async (id) => {
  portal("<p>Text</p>");
  expect((await fetchPage(id)).text).toBe("# Closing a Posting Period\n\nText");
  expect(help.requests.at(-2).query.topic_url).toBe(`${LOIO}.html`);
});

test("a long page comes in parts that join up", async () => {
  const paragraphs = Array.from({ length: 800 }, (_, at) => `Paragraph ${at} of a long page.`);
  portal(paragraphs.map((text) => `<p>${text}</p>`).join(""));
  const first = await fetchPage(HELP_ID);
  const second = await fetchPage(first.id, first.nextOffset);
  expect(first.text + second.text).toBe(["# Closing a Posting Period", ...paragraphs].join("\n\n"));
});

test("another version is never passed off as the one asked for, nor a front page as the topic", async () => {
  portal("<p>Text</p>", { versions: ["2026.000"] });
  const page = await fetchPage(HELP_ID);
  expect(page.text).toMatch(/^> SAP Help did not serve version 2025.001. This is version 2026.000./);
  expect(page.metadata).toMatchObject({ requestedVersion: "2025.001", versionId: "2026.000" });
  portal("<p>Welcome</p>", { served: "0".repeat(32) });
  expect(await server.failure("fetch", { id: HELP_ID })).toContain("the topic was not found");
});

test("a static page is read as it is, and a PDF or script shell is refused", async () => {
  const id = "sap-help-/doc/abapdocu/en-US/ABAPSELECT.html";
  help.answer = send(200, "<title>SELECT</title><p>Reads rows.</p>");
  expect(await fetchPage(id)).toMatchObject({ title: "SELECT", text: "Reads rows." });
  help.answer = send(200, "%PDF", { "content-type": "application/pdf" });
  expect(await server.failure("fetch", { id })).toContain("is not a web page");
  help.answer = send(200, "<script>boot()</script><div></div>");
  expect(await server.failure("fetch", { id })).toContain("no text without a browser");
});

const question = post(1, "Dump in loop", { depth: 0, body: "<PRE>WRITE &lt;fs&gt;-id.</PRE>" });
const guess = post(2, "Re", { depth: 1, body: "<P>Restart it.</P>" });
const solution = post(3, "Re", { depth: 1, body: "<P>Check sy-subrc.</P>", is_solution: true });

test.each([
  "community-1",
  "community-3",
  "https://community.sap.com/t5/questions/slug/qaa-p/3#M5",
  `community-url-${encodeURIComponent(question.view_href)}`,
])("%s gives the paged thread with the accepted answer first", async (id) => {
  community.answer = ({ query: { q } }) => {
    if (q.includes("WHERE id = '3'")) return posts([{ conversation: { id: "1" } }]);
    if (!q.includes("topic.id = '1'")) return posts([]);
    return q.endsWith("CURSOR 'next'") ? posts([solution]) : posts([question, guess], "next");
  };
  const page = await fetchPage(id);
  expect(page).toMatchObject({ id: "community-1", title: "Dump in loop", metadata: { replies: 2, solved: true } });
  expect(page.text).toMatch(/WRITE <fs>-id\.[^]*## Accepted answer[^]*Check sy-subrc[^]*## Reply[^]*Restart it/);
});

test("a thread survives a rejected is_solution, and endless paging stops", async () => {
  let next = 10;
  community.answer = ({ query: { q } }) =>
    q.includes("is_solution") ? SYNTAX_ERROR : posts([question, post(++next, "Re", { depth: 1 })], `c${next}`);
  const { text } = await fetchPage("community-1");
  expect(text).toMatch(/did not say which answer was accepted[^]*Only the first \d+ posts/);
  expect(community.requests).toHaveLength(6);
});

test("a missing post is an error", async () => {
  expect(await server.failure("fetch", { id: "community-5" })).toBe("SAP Community has no public post 5.");
});

test("a Software Heroes page loses the site's frame and follows the site's own redirects", async () => {
  const html = "<nav>Menu</nav><main><h1>Loops</h1><pre><code>LOOP AT a.</code></pre></main><footer>Imprint</footer>";
  heroes.answer = (seen, response) =>
    (seen.path === "/4711" ? send(301, "", { location: "/en/blog/loops" }) : send(200, html))(seen, response);
  expect(await fetchPage("software-heroes-/4711")).toMatchObject({
    title: "Loops",
    text: "# Loops\n\n```\nLOOP AT a.\n```",
  });
});

test("no id, URL or redirect leads to another host", async () => {
  const host = new URL(stranger.url).host;
  const toStranger = send(302, "", { location: `${stranger.url}/a` });
  help.answer = community.answer = heroes.answer = toStranger;
  for (const id of [HELP_ID, "community-1", "software-heroes-/a", `software-heroes-//${host}/a`]) {
    expect(await server.failure("fetch", { id })).toContain("redirected to another site");
  }
  for (const id of [
    `${stranger.url}/docs/a/b/c`,
    `http://help.sap.com@${host}/doc/a.html`,
    `${help.url}@${host}/doc/a.html`,
    `sap-help-@${host}/doc/a.html`,
    `software-heroes-@${host}/a`,
    `community-url-${encodeURIComponent(`${stranger.url}/m-p/1`)}`,
  ]) {
    await server.failure("fetch", { id });
  }
  expect(stranger.requests).toEqual([]);
});

test.each([
  ["community-1' OR id = '2", "community-<number>"],
  ["software-heroes-3", "Search again"],
  ["software-heroes-/api/core", "Search again"],
  ["sap-help-url-select-0123456789ab", "Search again"],
  ["sap-help-/doc/../http.svc/login", "Search again"],
])("%s is refused without a request", async (id, advice) => {
  expect(await server.failure("fetch", { id })).toContain(advice);
  expect([...help.requests, ...community.requests, ...heroes.requests]).toEqual([]);
});
