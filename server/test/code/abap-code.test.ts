import { setTimeout } from "node:timers/promises";
import { beforeAll, describe, expect, test } from "vitest";
import { buildIndex, connectHttp, connectStdio, startServer, type Connection } from "../harness.ts";
import { releasedObjects } from "./abap-fixtures.ts";

const LEGACY = `REPORT zlegacy.
DATA rows TYPE TABLE OF mara.
DATA file TYPE string VALUE 'CL_BCS'. " not cl_http_client either
SELECT * FROM mara INTO TABLE @rows.
CALL FUNCTION 'BAPI_PO_CREATE1'.
CALL FUNCTION 'RFC_READ_TABLE'.
OPEN DATASET file FOR INPUT IN BINARY MODE.
zcl_private_name=>run( ).`;

let env: Record<string, string>;
let server: Connection;
let log: () => string;
beforeAll(async () => {
  env = { ...(await buildIndex([releasedObjects], ["--keyword-only"])), MCP_VARIANT: "abap" };
  const started = await startServer({ ...env, LOG_LEVEL: "debug" });
  log = started.log;
  server = await connectHttp(started.origin);
});

describe("abap_check_clean_core", () => {
  const check = (code: string, system_type = "private_cloud") =>
    server.call("abap_check_clean_core", { code, system_type });

  test("reviews a legacy report in one call", async () => {
    expect(await check(LEGACY)).toMatchObject({
      level: "D",
      abapCloudReady: "no",
      objects: [
        { name: "RFC_READ_TABLE", lines: [6], state: "noAPI", level: "D" },
        { name: "MARA", lines: [2, 4], level: "C", successors: ["I_PRODUCT", "I_PRODUCTSALES"] },
        { name: "BAPI_PO_CREATE1", lines: [5], level: "B", successors: ["I_PURCHASEORDERTP_2"] },
      ],
      forbiddenStatements: [
        { statement: "REPORT", lines: [1] },
        { statement: "OPEN DATASET", lines: [7], url: expect.stringMatching(/^https:.*ABAPOPEN_DATASET.html$/) },
      ],
      unknown: [],
    });
  });

  test.each([
    ["DATA ok TYPE abap_bool. SELECT SINGLE * FROM i_product INTO @DATA(row).", "A"],
    ["DATA grid TYPE REF TO cl_gui_alv_grid.", "B"],
    ["WRITE 'a'.", "B"],
    ["UPDATE mara SET a = 1.", "D"],
    ["CALL FUNCTION name.", "unknown"],
    ["WRITE cl_not_listed=>text.", "unknown"],
    ["this is not ABAP.", "unknown"],
    ["managed implementation in class zbp_a unique;", "unknown"],
    ["define view entity ZI_A as select from mara { key matnr }", "C"],
  ])("%s is level %s", async (code, level) => {
    expect((await check(code)).level).toBe(level);
  });

  test("uses the chosen system's list", async () => {
    const { unknown, level } = await check(LEGACY, "btp");
    expect(level).toBe("unknown");
    expect(unknown.map((it: any) => it.name)).toEqual(["MARA", "BAPI_PO_CREATE1", "RFC_READ_TABLE"]);
  });

  test("says how much did not fit into the reply", async () => {
    const code = Array.from({ length: 900 }, (_, at) => `DATA v${at} TYPE element${at}.`).join("\n");
    const { counts, unknown, notes } = await check(code);
    expect(counts.unknown).toBe(900);
    expect(notes.join()).toContain(`${900 - unknown.length} entries did not fit`);
  });
});

describe("abap_lint", () => {
  test.each([
    ["Cloud", "WRITE 1.", 1],
    ["standard", "WRITE 1.", 0],
    ["7.31", "DATA(a) = 1.", 1],
    ["2022", "DATA(a) = 1.", 0],
    ["Cloud", " ", 0],
  ])("as %s, %s has %i errors", async (version, code, errorCount) => {
    expect(await server.call("abap_lint", { code, version })).toMatchObject({ success: true, errorCount });
  });

  test("keeps errors when findings do not all fit", async () => {
    const code = `DATA a TYPE i.\n${"ADD 1 TO a.\n".repeat(400)}WRITE a.`;
    const { findings, omittedFindings, warningCount } = await server.call("abap_lint", { code });
    expect(findings.at(-1)).toMatchObject({ line: 402, severity: "error" });
    expect(findings.length + omittedFindings).toBe(warningCount + 1);
  });

  test("takes 500 kB and refuses more, or an unknown version", async () => {
    const comments = `* ${"x".repeat(97)}\n`;
    expect((await server.call("abap_lint", { code: comments.repeat(5120) })).success).toBe(true);
    expect(await server.failure("abap_lint", { code: comments.repeat(5300) })).toContain("512 kB");
    expect(await server.failure("abap_lint", { code: "", version: "9" })).toContain("v758");
  });

  test("recovers from code that abaplint cannot take, and logs no code", async () => {
    const code = `private_name = ${"( ".repeat(9000)}1${" )".repeat(9000)}.`;
    expect(await server.failure("abap_lint", { code })).toContain("nested too deeply");
    expect((await server.call("abap_lint", { code: LEGACY })).success).toBe(true);
    expect(log()).not.toMatch(/private_name/i);
  });

  test("starts again after it has left for being idle", async () => {
    const forgetful = await connectStdio({ ...env, SAP_DOCS_ANALYSIS_IDLE_MS: "1" });
    for (const code of ["WRITE 1.", "WRITE 2."]) {
      expect((await forgetful.call("abap_lint", { code })).errorCount).toBe(1);
      await setTimeout(20);
    }
  });

  test("a timeout stops the work, and other tools answer meanwhile", async () => {
    const impatient = await connectStdio({ ...env, SAP_DOCS_ANALYSIS_TIMEOUT_MS: "1000" });
    const order: string[] = [];
    const code = "SELECT a FROM b WHERE c = @d INTO TABLE @DATA(e).\n".repeat(10_000);
    await Promise.all([
      impatient.failure("abap_lint", { code }).then((message) => order.push(message)),
      impatient.call("sap_get_object_details", { object_name: "MARA" }).then(() => order.push("details")),
    ]);
    expect(order).toEqual(["details", expect.stringContaining("stopped after 1000 ms")]);
  });
});

test("the abap variant has the ABAP tools and no UI5 tools", async () => {
  const names = (await server.client.listTools()).tools.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["abap_lint", "abap_check_clean_core", "abap_feature_matrix"]));
  expect(names.filter((name) => name.startsWith("ui5_"))).toEqual([]);
});
