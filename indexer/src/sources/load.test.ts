import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { loadSources } from "./load.ts";

const folder = mkdtempSync(join(tmpdir(), "sources "));
afterAll(() => rmSync(folder, { recursive: true }));

function load(content) {
  writeFileSync(join(folder, "own.json"), typeof content === "string" ? content : JSON.stringify({ sources: content }));
  return loadSources(join(folder, "own.json"), { SAP_DOCS_DATA: folder });
}

it("adds a company's folder, relative to its file, and replaces a built-in source by id", () => {
  const sources = load([
    { id: "guidelines", origin: { local: "docs" } },
    { id: "cap", origin: { git: "https://git.example.com/cap.git" } },
  ]);
  expect(sources.at(-1)).toMatchObject({ id: "guidelines", origin: { local: join(folder, "docs") } });
  expect(sources.filter(({ id }) => id === "cap")).toMatchObject([
    { origin: { git: "https://git.example.com/cap.git" } },
  ]);
  expect(sources.map(({ id }) => id)).toContain("sapui5");
});

it("reads a file with a BOM and CRLF", () => {
  expect(load('\ufeff{"sources": [\r\n{"id": "a", "origin": {"local": "."}}\r\n]}\r\n').at(-1).id).toBe("a");
});

it.each([
  [[{ id: "a" }], /entry 1 \("a"\): origin/],
  [[{ id: "a", origin: { local: "." }, dialect: "word" }], /"a".*dialect/],
  [[{ id: "a", origin: { local: "." }, folder: "../up" }], /folder: must stay inside/],
  [[{ id: "a", origin: { local: "." }, fiels: [] }], /fiels/],
  [[{ id: "a", origin: { git: "--upload-pack=x" } }], /origin/],
  [
    [
      { id: "a", origin: { local: "." } },
      { id: "a", origin: { local: "." } },
    ],
    /entry 2.*used twice/,
  ],
  ["{", /own\.json cannot be read as JSON/],
  ["[]", /"sources" array/],
])("names what is wrong in %j", (content, message) => {
  expect(() => load(content)).toThrow(message);
});
