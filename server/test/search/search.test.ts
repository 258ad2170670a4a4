import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { buildIndex, connectHttp, runCli, scratchFolder, startServer, writeFiles } from "../harness.ts";

const topic = (title, text) => `# ${title}\n\n${text}\n`;
const statement = (keywords, text) => `---\ntitle: page\n---\n\n\`\`${keywords} operand.\`\`\n\n${text}\n`;
const filler = (subject) => `Further remarks on ${subject} follow here at some length. `.repeat(25);
const AUTHORITY = statement("AUTHORITY-CHECK OBJECT", "This statement checks whether the user has an authorization.");
const SHARED = "Subaccounts structure a global account by region, team or stage, each with its own members and quota.";

let env, server;
beforeAll(async () => {
  const abap = { dialect: "abap", products: ["abap"] };
  env = await buildIndex([
    {
      ...abap,
      id: "abap-docs-standard",
      abapFlavor: "standard",
      content: {
        "ABAPAUTHORITY-CHECK.md": AUTHORITY,
        "ABAPOPEN_DATASET.md": statement("OPEN DATASET", "This statement opens a file on the application server."),
        "ABAPCREATE_OBJECT.md": statement(
          "CREATE OBJECT",
          "This statement creates an instance of a class. The operator NEW does so too.",
        ),
        "ABENAUTHORIZATION_GLOSRY.md":
          "Entry in a user master record. See AUTHORITY-CHECK, the authority check statement.",
      },
    },
    { ...abap, id: "abap-docs-cloud", abapFlavor: "cloud", content: { "ABAPAUTHORITY-CHECK.md": AUTHORITY } },
    {
      id: "cap",
      products: ["cap"],
      content: {
        "drafts.md": topic("Draft Handling", "Unfinished changes of an entity are kept as a draft."),
        "node.js/messaging.md": topic("Messaging", "Emit an event to the message broker from a handler."),
        "java/messaging.md": topic("Messaging", "A handler can emit an event, which the message broker passes on."),
        "guide.md": [
          "# Services",
          `## Paging\n\n${filler("paging")}`,
          `## Scheduling\n\n${filler("timers")}\n\n${"Recurring tasks run at a fixed interval. ".repeat(20)}`,
          `## Errors\n\n${filler("errors")}`,
        ].join("\n\n"),
        "config.md": topic(
          "Settings",
          "Set cds.requires.auth to choose the authorization strategy for a subaccount. Authorization is on by default, and authorization can be mocked. Authorization needs roles.",
        ),
        "words.md": topic("Requirements", "What cds requires: an auth package, and it requires cds auth users."),
      },
    },
    {
      id: "business-objects",
      products: ["abap"],
      content: { "drafts.md": topic("Draft Handling", "A draft stores the unfinished changes of an entity.") },
    },
    { id: "btp", content: { "accounts.md": topic("Subaccounts", SHARED), "copy.md": topic("Subaccounts", SHARED) } },
    {
      id: "samples",
      sample: true,
      content: Object.fromEntries(
        Array.from({ length: 120 }, (_, at) => [
          `draft-${at}.md`,
          topic(`Draft ${at}`, `Draft handling sample ${at * 7919}.`),
        ]),
      ),
    },
  ]);
  const vocabulary = JSON.stringify({ abbreviations: { ZPG: "paging" } });
  env.SAP_DOCS_VOCABULARY = join(writeFiles(scratchFolder(), { "own.json": `\ufeff${vocabulary}\r\n` }), "own.json");
  server = await connectHttp((await startServer(env)).origin);
});

const search = (query, more = {}) => server.call("search", { query, ...more });
const ids = async (query, more) => (await search(query, more)).results.map(({ id }) => id);

describe("the first hit", () => {
  it.each([
    ["AUTHORITY-CHECK", "/abap-docs-standard/ABAPAUTHORITY-CHECK"],
    ["authority-check in ABAP Cloud", "/abap-docs-cloud/ABAPAUTHORITY-CHECK"],
    ["cds.requires.auth", "/cap/config"],
    ["repeat a job periodically", "/cap/guide#scheduling"],
    ["CAP draft handling", "/cap/drafts"],
    ["RAP draft handling", "/business-objects/drafts"],
    ["emit an event in Java", "/cap/java/messaging"],
    ["emit an event in Node.js", "/cap/node.js/messaging"],
    ["ZPG", "/cap/guide#paging"],
  ])("of %j is %s", async (query, id) => {
    expect((await ids(query))[0]).toBe(id);
  });

  it("quotes its best passage, and opens in fetch", async () => {
    const [hit] = (await search("recurring tasks interval")).results;
    expect(hit).toMatchObject({
      title: "Services > Scheduling",
      library_id: "/cap",
      snippet: expect.stringContaining("fixed interval"),
    });
    expect(await server.call("fetch", { id: hit.id })).toMatchObject({ id: hit.id, url: hit.url });
  });
});

it("gives eight hits in 6,000 characters, clamps k and says so", async () => {
  const answer = await search("draft handling");
  expect(answer.results).toHaveLength(8);
  expect(JSON.stringify(answer).length).toBeLessThanOrEqual(6000);
  expect(await ids("draft", { k: "5" })).toHaveLength(5);
  expect((await search("draft", { k: 5000 })).notes).toContain("k was taken as 100.");
});

it("filters before the cut", async () => {
  expect(await ids("draft handling sample", { k: 1, sources: ["/cap"] })).toEqual(["/cap/drafts"]);
  expect((await ids("draft handling sample", { includeSamples: false })).join()).not.toContain("/samples/");
  expect(await ids("AUTHORITY-CHECK", { sources: ["abap-docs-cloud"] })).toEqual([
    "/abap-docs-cloud/ABAPAUTHORITY-CHECK",
  ]);
  expect(await server.failure("search", { query: "draft", sources: ["nope"] })).toMatch(
    /Unknown source nope.*Valid: .*cap/,
  );
});

it("shows a passage once", async () => {
  expect((await ids("subaccounts region quota")).filter((id) => id.startsWith("/btp/"))).toHaveLength(1);
});

it.each([
  ["autorization strategy", {}, 'Searched for "authorization strategy"'],
  ["Berechtigungsprüfung", {}, 'Searched for "authorization check"'],
  ["OPEN DATASET", { abapFlavor: "cloud" }, "for Standard ABAP only"],
  ["banana bread with walnuts", {}, "Nothing in the index matches"],
  [
    `cds.requires.auth failed\n${"    at Layer.handle (/srv/router/layer.js:95:5)\n".repeat(110)}`,
    {},
    "most telling terms",
  ],
])("explains itself (%#)", async (query, more, note) => {
  expect((await search(query, more)).notes).toContainEqual(expect.stringContaining(note));
});

it("takes operators and quotes as text, and refuses what is empty or too long", async () => {
  expect((await ids('"draft handling" NEAR( AND * "'))[0]).toMatch(/draft/i);
  expect(await ids("?!")).toEqual([]);
  expect(await server.failure("search", { query: " " })).toContain("is empty");
  expect(await server.failure("search", { query: "x".repeat(20_001) })).toContain("20,000");
});

it("gives concurrent searches the answers that they get alone", async () => {
  const queries = ["draft", "paging", "AUTHORITY-CHECK", "message broker", "subaccount quota", "open a file"];
  const alone = [];
  for (const query of queries) alone.push(await search(query));
  expect(await Promise.all([...queries, ...queries].map((query) => search(query)))).toEqual([...alone, ...alone]);
});

it("answers the same from the command line", async () => {
  expect(JSON.parse((await runCli(["search", "message", "broker", "--json"], env)).stdout)).toEqual(
    await search("message broker"),
  );
  expect((await runCli(["search", "message broker", "--k", "1"], env)).stdout).toMatch(/^1\. Messaging\n {3}\/cap\//);
});
