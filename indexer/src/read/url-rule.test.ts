import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "../../../shared/src/locations.ts";
import { sourceSchema } from "../sources/schema.ts";
import { fileUrl, pageUrl, sectionUrl } from "./url-rule.ts";

const declared = JSON.parse(readFileSync(join(packageRoot, "sources.json"), "utf8")).sources;
const builtIn = (id) => sourceSchema.parse(declared.find((entry) => entry.id === id));
const own = (entry) => sourceSchema.parse({ id: "own", origin: { local: "/home/me/guides" }, ...entry });

test.each([
  ["cap", "cds/cdl", "views", "https://cap.cloud.sap/docs/cds/cdl#views"],
  ["wdi5", "pageObjects", "usage", "https://ui5-community.github.io/wdi5/#/pageObjects?id=usage"],
  ["ui5-tooling", "pages/Builder", "tasks", "https://ui5.github.io/cli/v4/pages/Builder/#tasks"],
  ["ui5-typescript", "", undefined, "https://ui5.github.io/typescript/"],
  ["abap-docs-cloud", "ABAPDO", "x", "https://help.sap.com/doc/abapdocu_cp_index_htm/CLOUD/en-US/ABAPDO.html"],
  ["sapui5", "x", "loio12ab__section_a", "https://ui5.sap.com/#/topic/12ab.html%23loio12ab/section_a"],
  [
    "hana-cloud",
    "di-ref/x",
    "a",
    "https://help.sap.com/docs/HANA_CLOUD_DATABASE/c2cc2e43458d4abda6788049c58143dc/12ab.html#a",
  ],
  [
    "hana-cloud",
    "new-guide/x",
    "a",
    "https://github.com/SAP-docs/sap-hana-cloud-hana-database/blob/main/docs/new-guide/x.md#a",
  ],
  ["sap-ux-create", "README", "add", "https://github.com/SAP/open-ux-tools/blob/main/packages/create/README.md#add"],
])("%s publishes %j at its public address", (id, route, anchor, expected) => {
  const source = builtIn(id);
  expect(sectionUrl(source, pageUrl(source, `${route}.md`, { route, loio: "12ab" }), anchor)).toBe(expected);
});

test("a local folder shows no path of the machine", () => {
  expect(fileUrl(own(), "ABAP rules/a#1 (new).md")).toBe("sap-docs://own/ABAP%20rules/a%231%20%28new%29.md");
  expect(fileUrl(own({ url: { rule: "file", base: "https://git.example/x" } }), "a.md")).toBe(
    "https://git.example/x/a.md",
  );
});

test("a token in a git address stays out of URLs", () => {
  const source = own({ origin: { git: "https://me:secret@github.com/acme/docs.git", ref: "release/2" } });
  expect(fileUrl(source, "a.md")).toBe("https://github.com/acme/docs/blob/release/2/a.md");
});

test("a base must be a web address", () => {
  expect(() => own({ url: { rule: "site", base: "file:///home/me" } })).toThrow(/base/);
});
