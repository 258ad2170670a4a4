import { beforeAll, describe, expect, test } from "vitest";
import { buildIndex, connectStdio, declareSources, runCli, type Connection } from "../harness.ts";
import { featureMatrix, releasedObjects } from "./abap-fixtures.ts";

let server: Connection;
beforeAll(async () => {
  const guide = { id: "guide", content: { "a.md": "# Reading\n\nSelect from a table of the land." } };
  server = await connectStdio(await buildIndex([releasedObjects, featureMatrix, guide], ["--keyword-only"]));
});

describe("sap_get_object_details", () => {
  const details = (object_name: string, system_type: string, more = {}) =>
    server.call("sap_get_object_details", { object_name, system_type, ...more });

  test.each([
    ["btp", "CL_ABAP_CONTEXT_INFO", "A", []],
    ["btp", "CL_AUNIT_ASSERT", "B", ["CLAS CL_ABAP_UNIT_ASSERT"]],
    ["btp", "CL_BCS", "C", ["CLAS CL_BCS_MAIL_MESSAGE"]],
    ["btp", "guid_create", "C", ["CLAS CL_SYSTEM_UUID"]],
    ["private_cloud", "CL_ABAP_REGEX", "A", []],
    ["private_cloud", "CL_GUI_ALV_GRID", "B", []],
    ["private_cloud", "CL_BCS", "B", ["CLAS CL_BCS_MAIL_MESSAGE"]],
    ["private_cloud", "BAPI_PO_CREATE1", "B", ["BDEF I_PURCHASEORDERTP_2"]],
    ["private_cloud", "MARA", "C", ["DDLS I_PRODUCT", "DDLS I_PRODUCTSALES"]],
    ["private_cloud", "ABP_DRAFT_ACCESS", "C", []],
    ["private_cloud", "OLD_READ", "D", []],
    ["private_cloud", "/acme/cl_api", "B", []],
    ["on_premise", "CF_REBD_BUILDING", "D", ["FUNC BAPI_RE_BU_GET_DETAIL"]],
  ])("on %s, %s is level %s", async (system, name, level, successors) => {
    const answer = await details(name, system);
    expect(answer.cleanCoreLevel).toBe(level);
    expect((answer.successor?.objects ?? []).map((it: any) => `${it.objectType} ${it.objectName}`)).toEqual(successors);
    expect(answer.dataDate).toMatch(/^\d{4}-\d\d-\d\d$/);
  });

  test("gives concepts, labels, listed successors and compliance", async () => {
    expect((await details("CL_HTTP_CLIENT", "btp")).successor.conceptName).toBe("Communication Targets");
    expect(await details("BAPI_PO_CREATE1", "on_premise", { target_clean_core_level: "A" })).toMatchObject({
      states: ["classicAPI", "notToBeReleased"],
      labels: ["remote-enabled"],
      complianceStatus: "non_compliant",
      successorObjects: [{ objectType: "BDEF", cleanCoreLevel: "A" }],
    });
  });

  test("takes either of an object's types, and lists a function group's members", async () => {
    expect((await details("I_PRODUCT", "public_cloud", { object_type: "cds_stob" })).found).toBe(true);
    expect((await details("GUID_CREATE", "btp", { object_type: "FUGR" })).found).toBe(true);
    expect(await details("I_PRODUCT", "public_cloud", { object_type: "CLAS" })).toMatchObject({
      found: false,
      sameName: [{ objectType: "DDLS" }],
    });
    const { members } = await details("MEWR", "private_cloud");
    expect(members.map((it: any) => it.cleanCoreLevel)).toEqual(["D", "B"]);
  });

  test("answers for the chosen system and release", async () => {
    expect((await details("MARA", "btp")).found).toBe(false);
    expect((await details("MARA", "private_cloud", { release: 2022 })).found).toBe(false);
    expect(await details("MARA", "private_cloud", { release: "2023 FPS01" })).toMatchObject({ release: "2023_1" });
    const input = { object_name: "MARA", system_type: "private_cloud", release: "2021" };
    expect(await server.failure("sap_get_object_details", input)).toContain("2022, 2023_1, latest");
  });
});

describe("sap_search_objects", () => {
  const names = async (input: object) =>
    (await server.call("sap_search_objects", input)).objects.map((it: any) => it.objectName);

  test("matches several words, and filters by type and component", async () => {
    expect(await names({ query: "purchase orders", object_type: "ddls" })).toEqual([
      "I_PURCHASEORDERTP_2",
      "I_PURCHASEORDERAPI01",
    ]);
    expect(await names({ app_component: "mm" })).not.toContain("I_SCHEDULE");
    expect(await names({ app_component: "mm" })).toContain("I_PURCHASEORDERAPI01");
  });

  test("the default level hides neither a named object nor a requested state", async () => {
    expect(await names({ query: "bapi_po_create1" })).toEqual(["BAPI_PO_CREATE1"]);
    expect(await names({ query: "bapi_po_create1", clean_core_level: "A" })).toEqual([]);
    expect(await names({ state: "stable" })).toEqual(["ABP_DRAFT_ACCESS"]);
    expect((await server.call("sap_search_objects", { query: "assert" })).note).toContain("1 more");
  });

  test("pages cover every match once", async () => {
    const input = { clean_core_level: "D", system_type: "on_premise" };
    const first = await server.call("sap_search_objects", { ...input, limit: 7 });
    const rest = await names({ ...input, offset: first.nextOffset });
    expect([...first.objects.map((it: any) => it.objectName), ...rest]).toEqual(await names(input));
    expect(rest).toHaveLength(first.total - 7);
  });
});

describe("abap_feature_matrix", () => {
  test("a status holds until the next one", async () => {
    const { matches } = await server.call("abap_feature_matrix", { query: "define view" });
    expect(matches[0]).toMatchObject({ feature: "Define View", link: "https://example.org/matrix/view", score: 100 });
    expect(Object.values(matches[0].statusByRelease)).toEqual(["unavailable", "available", "available", "deprecated"]);
  });

  test.each([
    ["7.50", "needs_review"],
    ["2022", "available"],
    ["757", "available"],
    ["7.40 SP03", "unavailable"],
  ])("in release %s", async (release, status) => {
    const { matches } = await server.call("abap_feature_matrix", { query: "Define View Entity", release });
    expect(matches[0].status).toBe(status);
  });

  test("bounds its reply, and lists the releases that it knows", async () => {
    expect(await server.call("abap_feature_matrix")).toMatchObject({ total: 152, nextOffset: 10 });
    expect((await server.call("abap_feature_matrix", { limit: 1000 })).matches).toHaveLength(100);
    expect(await server.failure("abap_feature_matrix", { release: "7.31" })).toContain("1511 (7.50)");
  });
});

test("search adds the state of an object that the query names, but not of ordinary words", async () => {
  const notes = async (query: string) => ((await server.call("search", { query })).notes ?? []).join("\n");
  expect(await notes("select from mara")).toMatch(/MARA \(TABL\) is notToBeReleased \(level C\).*I_PRODUCT/);
  expect(await notes("cl_aunit_assert=>fail")).toContain("CL_ABAP_UNIT_ASSERT");
  expect(await notes("ABAP table of the LAND")).not.toContain("SAP's list");
});

test("a missing data set is an error, not an empty answer", async () => {
  expect(await server.failure("ui5_api", { symbol: "sap.m.Table" })).toContain("lacks the OpenUI5 API reference");
  expect(await server.failure("ui5_version_diff", { version: "1.120" })).toContain("source ui5-changes");
});

test("a damaged classification file fails the source instead of changing levels", async () => {
  const content = { ...releasedObjects.content, "objectClassifications_SAP.json": "{" };
  const env = declareSources([{ ...releasedObjects, content }, featureMatrix]);
  expect((await runCli(["index", "--keyword-only"], env)).stderr).toContain("objectClassifications_SAP.json");
  const { code, stderr } = await runCli(["sap_get_object_details", "RFC_READ_TABLE"], env);
  expect([code, stderr]).toEqual([1, expect.stringContaining("lacks SAP's list of released objects")]);
});
