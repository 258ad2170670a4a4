import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { declareSources, runCli, scratchFolder } from "../harness.ts";
import { entriesOf, gitOrigin, listen, listingOf, LOCKS, newMachine, pack, PARAPHRASE } from "./fixtures.ts";
import { sha256, succeed, THEMES, WITH_GIT } from "./fixtures.ts";

const open = { licence: "Apache-2.0", redistributable: true, content: {} };
let builder: Record<string, string>;
let full: string;
let published: string;
let embeddedAtFirst: number;

const embeddedBy = async (env: Record<string, string>) =>
  Number(/Embedding (\d+)/.exec((await runCli(["index", "--strict"], env)).stderr)![1]);
const firstHit = async (query: string, env: Record<string, string>) =>
  JSON.parse(await succeed(["search", "--json", query], env)).results[0]?.id;

beforeAll(async () => {
  builder = {
    ...WITH_GIT,
    ...declareSources([
      { id: "guide", ...open, origin: gitOrigin({ "locks.md": LOCKS, "themes.md": THEMES }) },
      { id: "licensed", content: {}, origin: gitOrigin({ "zebra.md": "# Zebraword\n\nZebraword is for customers." }) },
      { id: "company", ...open, content: { "rules.md": "# Quaggaword\n\nQuaggaword is our secret." } },
    ]),
  };
  embeddedAtFirst = await embeddedBy(builder);
  [full, published] = [await pack(builder), await pack(builder, "--public")];
});

test("a bundle holds a listing, licences, the model and the index, with checksums", () => {
  const [listing, ...files] = entriesOf(full);
  expect([listing!, ...files].map(({ path }) => basename(path))).toEqual([
    "manifest.json",
    "LICENSES.md",
    "model_quantized.onnx",
    "tokenizer.json",
    "docs.sqlite",
  ]);
  const actual = files.map(({ path, body }) => [path, { bytes: body.length, sha256: sha256(body) }]);
  expect(listingOf(full).files).toEqual(Object.fromEntries(actual));
  expect(files[0]!.body.toString()).toMatch(/\| guide \| .* \| [0-9a-f]{40} \| Apache-2.0 \| yes \|/);
  expect(files[0]!.body.toString()).toContain("TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION");
  expect(readFileSync(`${full}.sha256`, "utf8")).toBe(`${sha256(readFileSync(full))}  my bundle.tar.gz\n`);
});

test("packing again gives the same bytes, and names what must not be published", async () => {
  const folder = scratchFolder();
  const report = await succeed(["pack", join(folder, "again.tgz")], builder);
  expect(report).toContain(sha256(readFileSync(full)));
  expect(report).toContain("Not for publication: it holds licensed, company.");
  expect(readdirSync(folder)).toEqual(["again.tgz", "again.tgz.sha256"]);
});

test("a public bundle names what it left out, and holds no word of it and no credentials", () => {
  const { index } = listingOf(published);
  expect(index.sources.map(({ id }: any) => id)).toEqual(["guide"]);
  expect(index.missing.map(({ id }: any) => id)).toEqual(["licensed", "company"]);
  const secrets = (file: string) =>
    new Set(
      gunzipSync(readFileSync(file))
        .toString("latin1")
        .match(/(zebra|quagga|hush)word/g),
    );
  expect(secrets(full).size).toBe(2);
  expect(secrets(published).size).toBe(0);
});

test("a new machine has hybrid search from a public bundle, and a build adds the rest", async () => {
  const machine = newMachine({ SAP_DOCS_CATALOG: builder.SAP_DOCS_CATALOG! });
  expect(await succeed(["pull", published], machine)).toContain("Not in this bundle: licensed, company.");
  expect(await firstHit(PARAPHRASE, machine)).toBe("/guide/locks");

  // Two of the four pages came with their vectors.
  expect(await embeddedBy({ ...machine, ...WITH_GIT })).toBe(embeddedAtFirst / 2);
  expect(await firstHit("quaggaword", machine)).toBe("/company/rules");

  expect(await succeed(["pull", published], machine)).toContain("Unchanged since the last pull");
  expect(await succeed(["pull", "--force", published], machine)).toContain("also had: licensed, company.");
});

test("a public bundle does not repeat why a private source failed", async () => {
  const { host } = await listen((_request, response) => void response.writeHead(404).end());
  const env = {
    ...WITH_GIT,
    ...declareSources([
      { id: "guide", ...open, origin: gitOrigin({ "locks.md": LOCKS }) },
      { id: "company", content: {}, origin: { git: `http://${host}/merger-plans.git` } },
    ]),
  };
  expect((await runCli(["index", "--keyword-only"], env)).stderr).toContain("merger-plans");
  const file = await pack(env, "--public");
  expect(listingOf(file).index.missing).toMatchObject([{ id: "company" }]);
  expect(gunzipSync(readFileSync(file)).includes("merger-plans")).toBe(false);
});

test.each([
  ["no sap-docs index to pack", "a.tar.gz", () => newMachine()],
  ["must end in .tar.gz", "docs.sqlite", () => builder],
  ["is absent or damaged", "a.tar.gz", () => ({ ...builder, MODELS_DIR: scratchFolder() })],
])("writes nothing and says: %s", async (message, name, env) => {
  const folder = scratchFolder();
  const result = await runCli(["pack", join(folder, name)], env());
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(readdirSync(folder)).toEqual([]);
});
