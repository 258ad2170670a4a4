import { expect, test } from "vitest";
import { blocks, lines, readFiles, readPage } from "../../../../test/read-files.ts";

const site = (dialect, url = {}) => ({
  dialect,
  files: ["**/*.md", "**/*.mdx"],
  url: { rule: "site", base: "https://site.example/docs", ...url },
});

test("DITA folds copies of a topic and takes trails from the contents", async () => {
  const [one, two] = ["1".repeat(32), "2".repeat(32)];
  const topic = blocks(
    `<!-- loio${one} -->`,
    "# Routes \\(HTTP\\)",
    'Choose <span class="SAP-icons-V5">\uE05A</span>:pencil2:.',
    `<a name="loio${one}__section_x"/>`,
    "## Steps",
    "Do it.",
    "**Related Information**  ",
    '[Other](other.md "The "other"\n\ntopic") :arrow_upper_right:',
  );
  const guides = [
    { folder: "suite", path: "docs/S" },
    { folder: "ci", path: "docs/C" },
  ];
  const { pages, page } = await readFiles(
    {
      "ci/routes.md": topic,
      "ci/index.md": "# CI\n\n- [Routing](routes.md)",
      "suite/routes.md": topic,
      "suite/other.md": `<!-- copy${two} -->\n\n# Other\n\nSee [steps](../ci/routes.md#loio${one}__section_x).`,
      "suite/index.md": "# Suite\n\n- [Other](other.md)\n    - [Routes](routes.md)",
    },
    { dialect: "dita", url: { rule: "help", base: "https://help.example", guides } },
  );
  expect(pages).toHaveLength(2);
  expect(page("suite/routes")).toMatchObject({
    title: "Routes (HTTP)",
    loio: one,
    trail: ["Suite", "Other"],
    aliases: ["ci/routes"],
    otherUrls: [`https://help.example/docs/C/${one}.html`],
    sections: [
      {
        text: "Choose (pencil icon).",
        inbound: [
          { text: "Routing", count: 1 },
          { text: "Routes", count: 1 },
        ],
      },
      {
        url: `https://help.example/docs/S/${one}.html#loio${one}__section_x`,
        markdown: blocks("Do it.", "**Related Information**", `[Other](https://help.example/docs/S/${two}.html)`),
        text: "Do it.",
        inbound: [{ text: "steps", count: 1 }],
      },
    ],
  });
});

test("VitePress loses its Vue and container markup, but not in code", async () => {
  const { page, pages } = await readFiles(
    {
      "cds/index.md": blocks(
        "---\nsynopsis: About CDS.\n---",
        "<script setup>\n  const Y = () => h('span', {}, ['✓'])\n\n</script>",
        "# CDS",
        "{{ $frontmatter.synopsis }}",
        "[[toc]]",
        "<!-- ::: tip\nDraft\n::: -->",
        '## The `using` Directive <Since version="9" package="@sap/cds"/> {#using}',
        "###### old-name",
        "::: warning Mind this\nSet <Config>cds.a: true</Config> <Y/>, not `<Beta/>`. {.small}\n:::",
        "```js [srv.js]\nrun({.a}) // [!code focus]\n```",
        "<!--@include: ./assets/help.md -->",
      ),
      "cds/assets/help.md": '<pre class="log">\n<em>cds</em> &lt;file&gt;\n</pre>',
      "guide.md": "See [imports](cds/#old-name).",
    },
    site("vitepress"),
  );
  expect(pages).toHaveLength(2);
  expect(page("cds/index")).toMatchObject({
    aliases: ["cds/assets/help"],
    sections: [
      { markdown: "About CDS." },
      {
        slug: "the-using-directive-since-version-9-package-sap-cds-using-",
        heading: "The using Directive (since @sap/cds 9)",
        url: "https://site.example/docs/cds/#using",
        markdown: blocks(
          "**Warning: Mind this**",
          "Set `cds.a: true` ✓, not `<Beta/>`.",
          "**srv.js**",
          "```js\nrun({.a})\n```",
          "```\ncds <file>\n```",
        ),
        inbound: [{ text: "imports", count: 1 }],
      },
    ],
  });
});

test("Docusaurus takes routes from front matter and drops JSX", async () => {
  const { page } = await readFiles(
    {
      "2-features/destination.mdx": blocks(
        "---\nid: destinations\ntitle: Destinations\n---",
        "import Tabs from '@theme/Tabs';\nimport {\n  A,\n} from './a';",
        "<ThemedImage\n  sources={{\n    light: useBaseUrl('a.svg')\n  }}\n/>",
        '<Tabs groupId="x">\n<TabItem value="npm" label="With npm">',
        ":::tip[Fast]\nRead [setup](../RA01/readme.md). {/* draft */}\n:::",
        "</TabItem>\n</Tabs>",
      ),
      "2-features/README.md": "Features.",
      "RA01/readme.md": "---\nslug: /ref-arch/5f90af\n---\nText.",
    },
    site("docusaurus"),
  );
  expect(page("2-features/README").url).toBe("https://site.example/docs/features/");
  expect(page("2-features/destination")).toMatchObject({
    title: "Destinations",
    aliases: ["2-features/destination.mdx"],
    url: "https://site.example/docs/features/destinations",
    sections: [
      { markdown: blocks("**With npm**", "**Tip: Fast**", "Read [setup](https://site.example/docs/ref-arch/5f90af).") },
    ],
  });
});

test("MkDocs bodies are prose, and a moved folder keeps its ids", async () => {
  const text = blocks(
    "## Validation / IDE",
    '!!! note "Heads up"\n    Use it.',
    '    === "YAML"\n        ```yaml\n        a:\n          b: 1\n        ```',
    "## Validation / IDE",
  );
  const entry = { ...site("mkdocs", { suffix: "/", anchors: "mkdocs" }), trimFolders: ["new/docs"] };
  const { sections } = (await readFiles({ "new/docs/pages/Config.md": text }, entry)).page("pages/Config");
  expect(sections[1].markdown).toBe(blocks("**Note: Heads up**", "Use it.", "**YAML**", "```yaml\na:\n  b: 1\n```"));
  expect(sections[2].url).toBe("https://site.example/docs/pages/Config/#validation-ide_1");
});

test("Docsify callouts are labelled and the sidebar is no page", async () => {
  const files = { "_sidebar.md": "- Use\n  - [Tips](tips.md)", "tips.md": "## 1 Step\n\n?> Wait." };
  const { pages } = await readFiles(files, site("docsify", { base: "https://site.example/#/", anchors: "docsify" }));
  expect(pages).toMatchObject([
    { trail: ["Use"], sections: [{}, { url: "https://site.example/#/tips?id=_1-step", markdown: "> **Tip:** Wait." }] },
  ]);
});

test("Jekyll links follow permalinks", async () => {
  const { page } = await readFiles(
    {
      "a.md": blocks("{: .no_toc}\n# A", "1. TOC\n{:toc}", "See [B]({{ site.baseurl }}/core/bee/)."),
      "b.md": "---\npermalink: /core/bee/\n---\nText.",
    },
    site("jekyll"),
  );
  expect(page("a").sections[0].markdown).toBe("See [B](https://site.example/docs/core/bee/).");
  expect(page("b").sections[0].inbound).toEqual([{ text: "B", count: 1 }]);
});

test("tutorial steps are sections and Terraform callouts are quotes", async () => {
  const steps = blocks("[ACCORDION-BEGIN [Step 1: ](Add tests)]", "Run it.", "[DONE]\n[ACCORDION-END]");
  expect((await readPage(steps, site("tutorial"))).sections[1]).toMatchObject({
    heading: "Step 1: Add tests",
    text: "Run it.",
  });
  expect((await readPage("~> Deletes data.", site("terraform"))).sections[0].markdown).toBe("> Deletes data.");
});

test("a file of chunks gives a page for each, with its lines", async () => {
  const rule = "-".repeat(32);
  const text = lines(
    "",
    rule,
    "",
    "**TITLE**: Q&A `Table`",
    "**STEP**: iOpen()",
    "**DESCRIPTION**: See {@link a.B}.",
    "",
    rule,
    "# Next",
    "Text",
  );
  const { pages } = await readFiles({ "fe_api.md": text }, { dialect: "chunks" });
  expect(pages.map(({ path }) => path)).toEqual(["001-feapi-qanda-table", "002-feapi-next"]);
  expect(pages[0].sections[1]).toMatchObject({
    names: ["iOpen"],
    text: "See a.B.",
    url: "https://github.com/acme/docs/blob/c0ffee/fe_api.md?plain=1#L4-L6",
  });
});

test("UI5 sample files link to their running sample", async () => {
  const demokit = "sap.m/test/sap/m/demokit";
  const id = "sap.m.sample.Button";
  const { page } = await readFiles(
    {
      [`${demokit}/docuindex.json`]: JSON.stringify({
        explored: { entities: [{ id: "sap.m.Button", samples: [id] }], samples: [{ id, name: "Button" }] },
      }),
      [`${demokit}/sample/Button/manifest.json`]: JSON.stringify({ "sap.app": { id } }),
      [`${demokit}/sample/Button/Page.view.xml`]: '<mvc:View xmlns="sap.m"><Button text="Press me"/></mvc:View>',
    },
    { dialect: "ui5-samples", files: ["**/*"], url: { rule: "ui5-sample", base: "https://sdk.example" } },
  );
  expect(page(`${demokit}/docuindex`)).toBeUndefined();
  expect(page(`${demokit}/sample/Button/Page.view`)).toMatchObject({
    title: 'sap.m.Button sample "Button": Page.view.xml',
    url: `https://sdk.example/#/entity/sap.m.Button/sample/${id}`,
    role: "example",
  });
});
