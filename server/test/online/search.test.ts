import { expect, test } from "vitest";
import { PRODUCT_NAME } from "../../../shared/src/version.ts";
import { buildIndex, connectStdio, scratchFolder } from "../harness.ts";
import { SOURCES } from "./documents.ts";
import {
  article,
  articles,
  GUIDE,
  helpResult,
  helpResults,
  INDEXED_LOIO,
  LOIO,
  post,
  posts,
  SYNTAX_ERROR,
} from "./replies.ts";
import { mockServices, send } from "./services.ts";

const { help, community, heroes, env } = await mockServices();
const settings = { ...(await buildIndex(SOURCES)), ...env, SAP_DOCS_LIVE_DEADLINE_MS: "30000" };
const server = await connectStdio(settings);
const search = (query, more = {}) => server.call("search", { query, ...more });
const ids = ({ results }) => results.map(({ id }) => id);
const requestCount = () => help.requests.length + community.requests.length + heroes.requests.length;
const languageOf = ({ form }) => JSON.parse(form.data).id_langu;

test("nothing is called at start-up, for an offline search or for a long query", async () => {
  await search("destination", { includeOnline: false });
  const long = await search("create destination ".repeat(16));
  expect(long.notes.join()).toContain("went to no outside service");
  expect(ids(long)).toContain("/platform/destinations");
  expect(requestCount()).toBe(0);
});

test("each service gets the request that it expects, under our own name", async () => {
  const answer = await search("create\ndestination");
  expect(answer.notes).toBeUndefined();
  expect(help.requests).toMatchObject([
    { path: "/http.svc/elasticsearch", query: { area: "content", state: "PRODUCTION", transtype: "standard,html" } },
  ]);
  expect(help.requests[0].query).not.toHaveProperty("product");
  expect(community.requests.map(({ query }) => query.q).join()).not.toContain("kudos.sum(weight) >=");
  expect(heroes.requests.map(languageOf).sort()).toEqual(["de", "en"]);
  expect(heroes.requests[0]).toMatchObject({ method: "POST", path: "/api/core", form: { meth: "START_SEARCH_JSON" } });
  expect(JSON.parse(heroes.requests[0].form.data).id_search_pattern).toBe("create destination");
  for (const { headers } of [...help.requests, ...community.requests, ...heroes.requests]) {
    expect(headers["user-agent"]).toContain(`${PRODUCT_NAME}/`);
  }
});

test("live hits are ranked by the model, cleaned and merged across languages", async () => {
  help.answer = () => helpResults(helpResult(), helpResult({ url: helpResult().url.replace("en-US", "de-DE") }));
  community.answer = () =>
    posts([post(9, "Best pizza at the conference"), post(8, "Cannot close posting period for <fs>")]);
  heroes.answer = () => articles(article("/en/blog/period", "Close the posting period &amp; relax"));
  const answer = await search("close posting period");
  const live = [`sap-help-${LOIO}~2025.001@FINANCE/${GUIDE}`, "community-8", "software-heroes-/en/blog/period"];
  expect(ids(answer).slice(0, 3)).toEqual(live);
  expect(ids(answer).filter((id) => !id.startsWith("/"))).toEqual(live);
  expect(answer.results[0]).toMatchObject({
    snippet: expect.stringContaining("How to close a posting period & reopen it"),
    url: `https://help.sap.com/docs/FINANCE/${GUIDE}/${LOIO}.html?version=2025.001`,
    metadata: { productId: "FINANCE", versionId: "2025.001", loio: LOIO },
  });
  expect(answer.results[1].title).toBe("Cannot close posting period for <fs>");
  expect(answer.results[2].title).toBe("Close the posting period & relax");
});

test("weak live hits leave a good offline answer as it is", async () => {
  community.answer = () => posts([post(1, "Our favourite holiday destination"), post(2, "Create a sales order")]);
  help.answer = () => helpResults(helpResult());
  const query = "create an HTTP destination to reach a remote system";
  expect(ids(await search(query, { k: 2 }))).toEqual(ids(await search(query, { k: 2, includeOnline: false })));
});

test("a default answer full of live hits stays within 6,000 characters", async () => {
  const title = "Close the posting period in the general ledger, and what to check beforehand";
  const snippet = "Close the posting period. ".repeat(200);
  help.answer = () =>
    helpResults(...[..."0123456789"].map((digit) => helpResult({ title, snippet }, digit.repeat(32))));
  const answer = await search("close posting period");
  expect(answer.results).toHaveLength(8);
  expect(JSON.stringify(answer).length).toBeLessThanOrEqual(6000);
});

test.each([
  ["loio", helpResult({ title: "Create a Destination", snippet: "" }, INDEXED_LOIO)],
  ["URL", { title: "Create a Destination", url: `/docs/BTP/${GUIDE}/${INDEXED_LOIO}.html?locale=en-US` }],
])("a live hit with an indexed page's %s merges with it", async (_by, result) => {
  help.answer = () => helpResults(result);
  const found = ids(await search("create a destination"));
  expect(found.filter((id) => id.includes("destinations") || id.startsWith("sap-help"))).toEqual([
    "/platform/destinations",
  ]);
});

test("a hit of the version asked for is not replaced by the indexed release", async () => {
  help.answer = () => helpResults(helpResult({ title: "Create a Destination", snippet: "" }, INDEXED_LOIO));
  const found = ids(await search("create a destination", { version: "2025.001" }));
  expect(found).toContain(`sap-help-${INDEXED_LOIO}~2025.001@FINANCE/${GUIDE}`);
});

test("abapFlavor scopes SAP Help, and product beats it", async () => {
  help.answer = () => helpResults(helpResult());
  for (const scope of [{ abapFlavor: "cloud" }, { abapFlavor: "standard" }, { abapFlavor: "cloud", product: "BTP" }]) {
    await search("select", scope);
  }
  expect(help.requests.map(({ query }) => query.product)).toEqual(["ABAP_ENVIRONMENT", "ABAP_PLATFORM_NEW", "BTP"]);
});

test("a relaxed filter is reported with the values that exist", async () => {
  help.answer = ({ query }) => (query.version ? helpResults() : helpResults(helpResult()));
  const { notes } = await search("close posting period", { product: "FINANCE", version: "1999" });
  expect(notes).toContain(
    "SAP Help had nothing for product FINANCE and version 1999, so it was searched without the version filter. Its hits have version 2025.001.",
  );
});

test("hits that fetch could not open are not offered", async () => {
  help.answer = () => helpResults(helpResult({ url: "https://elsewhere.example/docs/a/b/c" }));
  heroes.answer = () => articles(article("//elsewhere.example/a", "Close posting period"));
  const answer = await search("close posting period");
  expect(ids(answer).filter((id) => !id.startsWith("/"))).toEqual([]);
  expect(answer.notes).toContain("SAP Help found only pages that `fetch` cannot open.");
});

test("half a source's answer is kept, and the other half reported", async () => {
  heroes.answer = (seen, response) =>
    languageOf(seen) === "de" ? send(500)(seen, response) : articles(article("4711", "Close posting period"));
  community.answer = ({ query }) =>
    query.q.includes(") AND (") ? SYNTAX_ERROR : posts([post(8, "Close posting period")]);
  const answer = await search("close posting period");
  expect(ids(answer)).toEqual(expect.arrayContaining(["software-heroes-/4711", "community-8"]));
  expect(answer.notes).toContain("Software Heroes: failed with HTTP 500. Its German results are missing.");
  expect(answer.notes.join()).toContain('SAP Community: reported "Invalid query syntax"');
});

test("without the model, shared words decide", async () => {
  const plain = await connectStdio({ ...settings, MODELS_DIR: scratchFolder() });
  community.answer = () => posts([post(9, "Best pizza"), post(8, "Destination timeout after upgrade")]);
  const found = ids(await plain.call("search", { query: "destination timeout upgrade" }));
  expect(found[0]).toBe("community-8");
  expect(found).not.toContain("community-9");
});
