import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { blocks, lines, readFiles, readPage } from "../../../test/read-files.ts";
import { documentReaders } from "./readers.ts";

const BLOB = "https://github.com/acme/docs/blob/main";

describe("sections", () => {
  test("ids come from the raw heading and URLs from the site's anchor", async () => {
    const page = await readPage(
      blocks("# Title", "Lead.", "## Views & Projections", "### `wdi5`", "## Usage", "## Usage"),
    );
    expect(page.title).toBe("Title");
    expect(page.sections.map(({ slug, level, url }) => [slug, level, url.split("#")[1]])).toEqual([
      ["", 0, undefined],
      ["views-projections", 2, "views--projections"],
      ["-wdi5-", 3, "wdi5"],
      ["usage", 2, "usage"],
      ["usage-2", 2, "usage-1"],
    ]);
    expect(page.sections[0].text).toBe("Lead.");
  });

  test("headings in code and in quotes open none", async () => {
    const page = await readPage(blocks("```sh\n## comment\n```", "> ### Note:\n> Careful."));
    expect(page.sections).toHaveLength(1);
    expect(page.sections[0].markdown).toBe(blocks("```sh\n## comment\n```", "> **Note:**\n>\n> Careful."));
  });

  test("contents, breadcrumbs, badges, comments and the licence are dropped", async () => {
    const page = await readPage(
      blocks(
        "# Guide",
        "[![CI](https://img.shields.io/ci.svg)](https://ci.example)",
        "<!-- a\n\n## hidden -->",
        "## Content",
        "- [A](#a)\n- [B](#b)\n  - [C](#c)",
        "## A",
        "> [Guide](#guide) > [This section](#a)",
        "Text.",
        '<p align="right"><a href="#top">back to top</a></p>',
        "## License",
        "Copyright (c) Acme.",
      ),
    );
    expect(page.sections.map(({ heading, markdown }) => [heading, markdown])).toEqual([
      ["", ""],
      ["A", "Text."],
    ]);
  });

  test.each([
    ["`asControl()`", ["asControl"]],
    ["cds. connect.to ()", ["cds.connect.to"]],
    ["@readonly and @UI.lineItem", ["@readonly", "UI.lineItem"]],
    ["`cds init`", ["cds init"]],
    ["CREATE TABLE Statement (Data Definition)", ["CREATE TABLE"]],
    ["btp_subaccount (Resource)", ["btp_subaccount"]],
    ["webapp/manifest.json", []],
    ["How to configure cds.requires in tests", []],
  ])("the heading %s defines %j", async (heading, names) => {
    expect((await readPage(`## ${heading}\n\nText.`)).sections[1].names).toEqual(names);
  });
});

describe("tables", () => {
  const cell = (content, attributes = "") => `<td${attributes}>\n\n${content}\n\n</td>`;

  test("HTML with Markdown in its cells becomes a Markdown table", async () => {
    const table = lines(
      "<table>\n<tr><th>Key</th><th>Use</th></tr>",
      `<tr>\n${cell("`a|b`", ' rowspan="2"')}\n${cell("One \\(1\\)\n\n- item")}\n</tr>`,
      `<tr>\n${cell("Two")}\n</tr>\n</table>`,
    );
    const [{ markdown, text }] = (await readPage(table)).sections;
    expect(markdown).toBe(
      lines("| Key | Use |", "| --- | --- |", "| `a\\|b` | One (1)<br>- item |", "| `a\\|b` | Two |"),
    );
    expect(text).toBe(blocks("Key | Use", "a|b | One (1) item", "a|b | Two"));
  });

  test("code in a cell keeps its lines", async () => {
    const table = `<table>\n<tr><th>Code</th></tr>\n<tr>\n${cell("```abap\nDO.\nENDDO.\n```")}\n</tr>\n</table>`;
    expect((await readPage(table)).sections[0].markdown).toBe("**Code:**\n\n```abap\nDO.\nENDDO.\n```");
  });

  test("an unclosed table ends at the next section", async () => {
    const page = await readPage(blocks("<table><tr><td>a", "## Next", "Use List<String> and <your-name>."));
    expect(page.sections[1].text).toBe("Use List<String> and <your-name>.");
    expect((await readPage(blocks("<ul><li>a", "#### Next"))).sections[1].heading).toBe("Next");
  });
});

test("links become absolute and count for the section that they open", async () => {
  const { page } = await readFiles({
    "a/README.md":
      "# Part A\n\nSee [rules](../b%20c.md#the-rules), [rules](/b%20c.md#the-rules) and [x](javascript:x).",
    "a/more.md": "![Flow](flow.png) in [B](../b%20c.md)",
    "b c.md": "# B\n\n## The Rules\n\nSee [above](#b).",
  });
  expect(page("a/README").sections[0].markdown).toContain(`[rules](${BLOB}/b%20c.md#the-rules)`);
  expect(page("a/more").sections[0].markdown).toBe(`![Flow](${BLOB}/a/flow.png) in [B](${BLOB}/b%20c.md)`);
  expect(page("a/more").trail).toEqual(["Part A"]);
  expect(page("b c").sections.map(({ inbound }) => inbound)).toEqual([
    [{ text: "B", count: 1 }],
    [{ text: "rules", count: 2 }],
  ]);
});

test("roles follow path and title, else the source", async () => {
  const files = { "CHANGELOG.md": "x", "old.md": "# Old (Deprecated)\nx", "names.md": "x", "app/ui5.yaml": "a: ```" };
  const { pages, page } = await readFiles(files, { role: "rule", files: ["**/*"] });
  expect(Object.fromEntries(pages.map(({ path, role }) => [path, role]))).toEqual({
    CHANGELOG: "news",
    old: "obsolete",
    names: "rule",
    "app/ui5.yaml": "example",
  });
  expect(page("app/ui5.yaml").sections[0].markdown).toBe("````yaml\na: ```\n````");
});

test("faulty front matter still gives the title", async () => {
  const page = await readPage("---\ntitle: Naming\ntags: [a\n---\nText.");
  expect([page.title, page.sections[0].markdown]).toEqual(["Naming", "Text."]);
});

test("of two files with one id, the second is reported", async () => {
  const { pages, warnings } = await readFiles({ "a.md": "One", "a.mdx": "Two" }, { files: ["*"] });
  expect(pages).toHaveLength(1);
  expect(warnings).toEqual(["a.mdx was skipped: another file has the id a"]);
});

const PIECES = [
  ..."\n|\n\n|# |## |## a|## a-2|- |1. |> |    |```|`|**|*|[|](|)|(#a)|b.md|{#a}|:::|!!! a|\\\\n|\\\\ |a.html|word| |%|é|\uD83D".split(
    "|",
  ),
  ..."<table>|<tr>|<td>|</td>|</table>|<li>|<ul>|<b>|</code>|<code>|<a href=x>|<!--|-->|<Tabs>|---|**STEP**: a".split(
    "|",
  ),
];

test.each(Object.keys(documentReaders))("%s reads any mixture of markup into well-formed pages", async (dialect) => {
  const texts = fc.sample(fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" }), {
    seed: 7,
    numRuns: 150,
  });
  const files = Object.fromEntries(texts.map((pieces, index) => [`ABAP${index}.md`, pieces.join("")]));
  const { pages, warnings } = await readFiles(files, { dialect });
  expect(warnings).toEqual([]);
  expect(pages.length).toBeGreaterThan(50);
  for (const { title, sections } of pages) {
    expect(title).not.toBe("");
    expect(sections[0]).toMatchObject({ slug: "", heading: "", level: 0 });
    expect(new Set(sections.map(({ slug }) => slug)).size).toBe(sections.length);
    expect(sections.filter(({ url, text }) => !URL.canParse(url) || /[\uFDD0\0]/.test(text))).toEqual([]);
  }
});
