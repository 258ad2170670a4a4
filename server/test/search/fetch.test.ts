import { beforeAll, expect, it } from "vitest";
import { buildIndex, connectStdio, runCli } from "../harness.ts";

const rules = Array.from(
  { length: 120 },
  (_, at) => `## Rule ${at}\n\n${`Sentence of rule ${at}, "quoted". `.repeat(30)}`,
);
const CDL = `# Definition Language

Lead.

## Entities & Types

\`\`\`cds
entity Books { key ID : UUID; }
## not a heading
\`\`\`

### Example

First example.

## Views

| Kind | Use |
|---|---|
| projection | read |

### Example

Second example.
`;
const HELP = "https://help.sap.com/docs/BTP/guide/";
const LOIO = "ab".repeat(16);
let env, server;
beforeAll(async () => {
  const url = { rule: "file", base: "https://github.com/acme/docs/blob/main/" };
  env = await buildIndex(
    [
      { id: "guide", url, content: { "cds/cdl.md": CDL, "rules.md": `# Rules\n\n${rules.join("\n\n")}` } },
      {
        id: "help",
        dialect: "dita",
        url: { rule: "help", base: "https://help.sap.com", guides: [{ folder: "", path: "docs/BTP/guide/" }] },
        content: { "topic.md": `<!-- loio${LOIO} -->\n\n# Topic\n\nLead.\n\n## Next Steps\n\nGo on.` },
      },
      { id: "ui", variants: ["sap-docs"], content: { "views.md": "# XML Views\n\nDeclarative." } },
    ],
    ["--keyword-only"],
  );
  server = await connectStdio(env);
});

it("gives a section with its subsections, code intact, and a URL that opens it", async () => {
  const section = await server.call("fetch", { id: "/guide/cds/cdl#entities-types" });
  expect(section).toMatchObject({
    id: "/guide/cds/cdl#entities-types",
    title: "Definition Language > Entities & Types",
    url: "https://github.com/acme/docs/blob/main/cds/cdl.md#entities--types",
    metadata: { source: "guide" },
  });
  expect(section.text).toContain("```cds\nentity Books { key ID : UUID; }\n## not a heading\n```");
  expect(section.text).toContain("First example.");
  expect(section.text).not.toContain("Views");
});

it.each([
  [{ id: "/guide/cds/cdl#example-2" }],
  [{ id: "guide/CDS/cdl.md#example-2" }],
  [{ id: "https://github.com/acme/docs/blob/main/cds/cdl.md#example-1" }],
  [{ library_id: "/guide", topic: "cds/cdl#example-2" }],
])("opens a repeated heading by %j", async (input) => {
  expect((await server.call("fetch", input)).text).toBe("### Example\n\nSecond example.");
});

it("gives a long page as its start and an outline, and the rest by offset", async () => {
  let part = await server.call("fetch", { id: "/guide/rules" });
  expect(part.outline).toContain("#rule-119 Rule 119");
  let whole = part.text;
  while (part.nextOffset) {
    part = await server.call("fetch", { id: "/guide/rules", offset: part.nextOffset });
    expect(JSON.stringify(part).length).toBeLessThan(40_000);
    whole += part.text;
  }
  expect(whole).toHaveLength(part.metadata.contentLength);
  expect(whole.match(/^## Rule/gm)).toHaveLength(120);
  expect(await server.failure("fetch", { id: "/guide/rules", offset: 10 ** 7 })).toContain("past the end");
});

it("opens a SAP Help topic by its loio, under any guide's URL and offline by its live id", async () => {
  const section = await server.call("fetch", {
    id: `https://help.sap.com/viewer/other/Cloud/en-US/${LOIO}.html#next-steps`,
  });
  expect(section).toMatchObject({ id: "/help/topic#next-steps", url: `${HELP}${LOIO}.html#next-steps` });
  expect(await server.call("fetch", { id: `sap-help-${LOIO}` })).toMatchObject({ id: "/help/topic" });
});

it("lists a source's pages for its bare id", async () => {
  expect((await server.call("fetch", { id: "/guide" })).text).toContain("- /guide/cds/cdl: Definition Language");
  expect((await server.call("fetch", { library_id: "/guide", topic: "definition" })).text).not.toContain(
    "/guide/rules",
  );
});

it("suggests near ids and sections", async () => {
  expect(await server.failure("fetch", { id: "/guid/old/cdl" })).toMatch(/try: \/guide\/cds\/cdl/);
  expect((await server.call("fetch", { id: "/guide/cds/cdl#view" })).notes[0]).toMatch(/Nearest: #views/);
});

it("hides other sources when a full index serves the abap variant", async () => {
  const abap = { ...env, MCP_VARIANT: "abap" };
  expect(await runCli(["fetch", "/ui/views"], env)).toMatchObject({ code: 0 });
  expect(await runCli(["fetch", "/ui/views"], abap)).toMatchObject({ code: 1 });
  expect((await runCli(["search", "XML views"], abap)).stdout).not.toContain("/ui/");
});
