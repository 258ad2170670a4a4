import { beforeAll, expect, test } from "vitest";
import { blocks, lines, readFiles } from "../../../../test/read-files.ts";

const BASE = "https://help.example/abap/";
const raw = String.raw;
const keywordPage = (...parts) => `---\ntitle: "NOISE"\n---\n\n${blocks(...parts)}`;
const FILES = {
  ABENACCESS: ["- [`PICK`](ABAPPICK.html)\n- [Old Ways](ABENPICK_OBSOLETE.html)\n- [`trim`](ABENTRIM_FUNCTIONS.html)"],
  ABAPPICK: [
    "``PICK itab [`cond`](ABAPPICK_ROWS.html)\\    \\{INTO wa\\}.``",
    "Picks from [work areas](ABENWORK_AREA_GLOSRY.html), one [work area](ABENWORK_AREA_GLOSRY.html)\\\\ `wa`.",
    "- [`FOR ALL ROWS`](ABAPPICK_ROWS.html)",
    "-   *Cause:* No key\n    *Runtime error:*\\\\ `PICK_KEY_MISSING`",
    raw`DATA my\_tab TYPE t. \\n\\ \\nPICK my\_tab \\n INTO wa. "Done. Really \\nx = |\\{ wa \\}|. CLEAR wa. ` +
      "`**sy-subrc**` **Meaning** 0 Found. 4 Not found. abenaccess.html",
  ],
  ABAPPICK_ROWS: ["`... FOR ALL ROWS IN itab ...`", "Picks every row.", "abenaccess.html abappick.html"],
  ABENPICK_OBSOLETE: ["Do not use these.", "abenaccess.html"],
  ABENTRIM_FUNCTIONS: ["`... trim( text ) ...`", "Trims.", "abenaccess.html"],
  ABENWORK_AREA_GLOSRY: ["Holds one row."],
  ABENCDS_1_ANNO: [
    "No KTD found",
    "Shows a column.",
    "**Kind** Annotation\\\\ **Syntax** `UI.lineItem[ ]`\\\\ **Text** `-`",
  ],
  ABENFIELDS: ["Filled at runtime.", "**Name** **Type** `sy-index` `i` - Loop pass. `sy-uname` `c` 12 User."],
};

let page;
beforeAll(async () => {
  const files = Object.entries(FILES).map(([name, parts]) => [`${name}.md`, keywordPage(...parts)]);
  const url = { rule: "site", base: BASE, suffix: ".html", anchors: "none" };
  ({ page } = await readFiles(Object.fromEntries(files), { dialect: "abap", url }));
});

test("a statement gets its sections, diagram and code back", () => {
  expect(
    page("ABAPPICK")
      .sections.slice(1)
      .map(({ heading, markdown }) => [heading, markdown]),
  ).toEqual([
    ["Syntax", "```abap\nPICK itab cond\n  {INTO wa}.\n```"],
    ["Effect", blocks("Picks from work areas, one work area `wa`.", `- [\`FOR ALL ROWS\`](${BASE}ABAPPICK_ROWS.html)`)],
    ["Return codes", blocks("`sy-subrc` **Meaning**", "0: Found.", "4: Not found.")],
    ["Exceptions", "- *Cause:* No key *Runtime error:* `PICK_KEY_MISSING`"],
    [
      "Example code",
      blocks(
        lines("```abap", "DATA my_tab TYPE t.", "", "PICK my_tab", ' INTO wa. "Done. Really', "x = |{ wa }|.", "```"),
        "```abap\nCLEAR wa.\n```",
      ),
    ],
  ]);
});

test.each([
  ["ABAPPICK", "PICK", "reference", ["PICK", "PICK_KEY_MISSING"]],
  ["ABAPPICK_ROWS", "PICK, FOR ALL ROWS", "reference", ["PICK FOR ALL ROWS", "FOR ALL ROWS"]],
  ["ABENPICK_OBSOLETE", "Old Ways", "obsolete", []],
  ["ABENTRIM_FUNCTIONS", "trim", "reference", ["trim"]],
  ["ABENWORK_AREA_GLOSRY", "work area", "glossary", []],
  ["ABENCDS_1_ANNO", "@UI.lineItem", "reference", ["UI.lineItem"]],
  ["ABENFIELDS", "Filled at runtime", "guide", ["sy-index", "sy-uname"]],
])("%s is titled %j", (path, title, role, names) => {
  expect(page(path)).toMatchObject({ title, role });
  expect(page(path).sections.flatMap((section) => section.names)).toEqual(names);
});

test("the breadcrumb is the trail", () => {
  expect(page("ABAPPICK_ROWS").trail).toEqual([page("ABENACCESS").title, "PICK"]);
});

test("a list of links is an overview, and its texts count for the pages that it names", () => {
  expect(page("ABENACCESS").role).toBe("overview");
  expect(page("ABENACCESS").sections[0].markdown).toContain(`[Old Ways](${BASE}ABENPICK_OBSOLETE.html)`);
  expect(page("ABAPPICK").sections[2].text).not.toContain("FOR ALL ROWS");
  expect(page("ABAPPICK_ROWS").sections[0].inbound).toEqual([{ text: "FOR ALL ROWS", count: 1 }]);
});
