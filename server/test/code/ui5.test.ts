import { beforeAll, describe, expect, test } from "vitest";
import { buildIndex, connectStdio, type Connection } from "../harness.ts";
import { ui5Changes, ui5Types } from "./ui5-fixtures.ts";

let server: Connection;
beforeAll(async () => {
  server = await connectStdio(await buildIndex([ui5Types, ui5Changes], ["--keyword-only"]));
});

describe("the pages of the API reference", () => {
  test("have one section for a property and its accessors, without generated sentences", async () => {
    const { text } = await server.call("fetch", { id: "/openui5-api/sap.m/src/sap/m/ListBase" });
    expect(text.match(/^## .*/gm)).toEqual(["## growing", "## items", "## select", "## select"]);
    expect(text).toContain("growing: boolean = false");
    expect(text).toContain("Loads more rows on demand.");
    expect(text).toContain("`listItem`: The selected row.");
    expect(text).not.toMatch(/Gets current value|metadata object|@link/);
  });

  test("open by dotted name, and link to the SDK", async () => {
    expect((await server.call("fetch", { id: "/openui5-api/sap.m.Table" })).url).toBe(
      "https://sdk.openui5.org/#/api/sap.m.Table",
    );
    expect((await server.call("ui5_api", { symbol: "sap/base/Log.error" })).url).toBe(
      "https://sdk.openui5.org/#/api/module:sap/base/Log%23methods/sap/base/Log.error",
    );
  });

  test("are found by the name of an inherited member", async () => {
    const { results } = await server.call("search", { query: "sap.m.Table#setGrowing" });
    expect(results[0].id).toBe("/openui5-api/sap.m/src/sap/m/ListBase#growing");
  });
});

describe("ui5_api", () => {
  const api = (symbol: string, version?: string) => server.call("ui5_api", { symbol, version });

  test.each(["sap.m.Table#setGrowing", "sap/m/Table.setGrowing()", "sap.m.table.prototype.setgrowing"])(
    "finds the inherited %s",
    async (symbol) => {
      const answer = await api(symbol);
      expect(answer).toMatchObject({
        symbol: "sap.m.Table#setGrowing",
        inheritedFrom: "sap.m.ListBase",
        signature: "setGrowing(bGrowing?: boolean): this",
        since: "1.16",
      });
      expect((await server.call("fetch", { id: answer.id })).text).toContain("Loads more rows");
    },
  );

  test.each([
    ["sap.m.Table#focus", "1.96", false, false],
    ["sap.m.Table#focus", "^1.120.0", true, false],
    ["sap.m.Table#attachSelect", "1.96.4", true, false],
    ["sap.m.Table#attachSelect", "1.100", true, true],
    ["sap.m.ListMode.Multi", "1.120.1", false, false],
    ["sap.m.ListMode.Multi", "1.120", true, false],
    ["sap.m.MessagePage#invalidate", "1.136", true, true],
  ])("%s in %s: exists %s, deprecated %s", async (symbol, version, exists, deprecated) => {
    expect((await api(symbol, version)).inVersion).toMatchObject({ exists, deprecated });
  });

  test("names replacements", async () => {
    expect((await api("sap.m.MessagePage")).deprecated).toMatchObject({ replacement: "sap.m.IllustratedMessage" });
    expect((await api("sap.ui.getCore()")).deprecated).toMatchObject({ replacement: "sap/ui/core/Core" });
    expect(await api("sap.m.Table#select")).toMatchObject({
      kind: "event",
      deprecated: { since: "1.100", replacement: "sap.m.ListBase#selectionChange" },
      sameName: [{ kind: "method" }],
    });
  });

  test("sorts a class's members by the project's version", async () => {
    expect(await api("sap/m/Table", "1.108")).toMatchObject({
      members: { properties: ["growing"], aggregations: ["items"], methods: ["select"] },
      deprecatedMembers: [{ name: "select" }],
      laterMembers: ["focus (1.111)"],
    });
  });

  test("suggests near names, and refuses what is no version", async () => {
    expect(await api("sap.m.Tabel")).toMatchObject({ found: false, suggestions: ["sap.m.Table"] });
    expect((await api("Table.focus")).suggestions).toEqual(["sap.m.Table#focus"]);
    expect((await api("sap.m.Table#growng")).suggestions).toEqual(["sap.m.Table#growing"]);
    expect(await server.failure("ui5_api", { symbol: "sap.m.Table", version: "new" })).toContain('"1.120"');
  });
});

describe("ui5_version_diff", () => {
  const diff = (input: object) =>
    server.call("ui5_version_diff", { from_version: "1.96", to_version: "1.120", ...input });

  test("orders by type and merges back-ports", async () => {
    const answer = await diff({});
    expect(answer.counts).toEqual({ DEPRECATED: 1, FEATURE: 3, FIX: 2 });
    expect(answer.versionsInRange).toEqual(["1.120.0", "1.96.10", "1.96.2"]);
    expect(answer.entries.map((it: any) => it.type).join()).toBe("DEPRECATED,FEATURE,FEATURE,FEATURE,FIX,FIX");
    expect(answer.entries[0].text).toBe("[sap.m.MessagePage] Use sap.m.IllustratedMessage & co.");
    expect(answer.entries[4]).toMatchObject({
      version: "1.120.0",
      alsoIn: ["1.96.10"],
      commit_url: "https://example.org/commit/1",
    });
    expect(answer.whatsNewEntries).toMatchObject([{ title: "Themes" }, { description: "One two" }]);
    expect(answer.dataDate).toBe("2026-06-29");
  });

  test("adds what the API reference deprecates in the range", async () => {
    expect((await diff({})).apiDeprecations.map((it: any) => it.symbol)).toEqual([
      "sap.m.MessagePage",
      "sap.m.ListBase#select",
      "sap.ui#getCore",
    ]);
    const page = await diff({ list: "apiDeprecations", ui5_library: "sap.m", limit: 1 });
    expect(page).toMatchObject({ apiDeprecationsTotal: 2, nextOffset: 1, entries: [] });
  });

  test("a library is matched by whole name parts, and keeps its deprecations", async () => {
    expect((await diff({ ui5_library: "sap.f" })).totalEntries).toBe(1);
    expect((await diff({ ui5_library: "sap.m" })).counts.DEPRECATED).toBe(1);
    expect((await diff({ query: "FOCUS table", types: "fix" })).totalEntries).toBe(1);
    expect(await diff({ library: "OpenUI5" })).toMatchObject({ totalEntries: 1, whatsNewTotalEntries: 0 });
  });

  test("resolves versions that the data lacks, and refuses a backward range", async () => {
    const nearest = await server.call("ui5_version_diff", { version: "v1.96.9" });
    expect(nearest).toMatchObject({ mode: "version", version: "1.96.2", totalEntries: 1 });
    expect((await server.call("ui5_version_diff", { to_version: "1.137" })).meta.notes[0]).toContain("no release");
    expect(await server.failure("ui5_version_diff", { from_version: "1.120", to_version: "1.96" })).toContain("later");
  });

  test("pages of a long range cover every entry once", async () => {
    const texts = [];
    for (let offset = 0; offset !== undefined;) {
      const page = await diff({ to_version: "1.136", limit: 200, offset });
      texts.push(...page.entries.map((it: any) => it.text));
      offset = page.nextOffset;
    }
    expect([texts.length, new Set(texts).size]).toEqual([306, 306]);
  });
});
