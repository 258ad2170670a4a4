import fc from "fast-check";
import { expect, test } from "vitest";
import { inventory } from "./inventory.ts";

const used = (code: string) =>
  inventory({ code })
    .usages.filter((it) => !it.onlyIfListed)
    .map(({ kind, name, writes }) => `${writes ? "changed " : ""}${kind} ${name}`)
    .join(", ");

test.each([
  ["SELECT * FROM mara AS m JOIN makt AS t ON m~a = t~a INTO TABLE @DATA(r).", "table MARA, table MAKT"],
  ["DELETE FROM mseg WHERE a IN ( SELECT a FROM mkpf ).", "changed table MSEG, table MKPF"],
  ["DATA mara TYPE mara. MODIFY mara FROM row.", "type MARA"],
  ["DATA mara TYPE i. UPDATE mara SET a = 1.", "changed table MARA"],
  ["DATA\u00a0a TYPE\u00a0mara.", "type MARA"],
  ["TABLES mara. MODIFY mara.", "table MARA, changed table MARA"],
  ["TYPES mara TYPE i. DATA a TYPE mara.", ""],
  ["TYPES: BEGIN OF row, bkpf TYPE i, END OF row. DATA a TYPE bkpf. DATA b TYPE row.", "type BKPF"],
  ["FORM a. TYPES mara TYPE i. ENDFORM. FORM b. DATA x TYPE mara. ENDFORM.", "type MARA"],
  ["DATA a LIKE makt-maktx. DATA b LIKE a. DATA c TYPE sy-tabix.", "type MAKT"],
  ["CLASS cl_bcs DEFINITION. ENDCLASS. DATA a TYPE REF TO cl_bcs.", ""],
  ["CLASS a DEFINITION INHERITING FROM cx_x. PUBLIC SECTION. INTERFACES if_y. ENDCLASS.", "class CX_X, class IF_Y"],
  ["a = NEW cl_x( /ui2/cl_json=>mode ).", "type CL_X, class /UI2/CL_JSON"],
  ["READ ENTITIES OF i_order ENTITY Item ALL FIELDS WITH keys RESULT DATA(r).", "behaviour I_ORDER"],
  ["call function `guid_create`. SUBMIT rsusr002.", "function GUID_CREATE, program RSUSR002"],
  ["DEFINE m.\n SELECT * FROM &1 INTO TABLE @t.\nEND-OF-DEFINITION.\nm vbak.", "table VBAK"],
  ["FUNCTION z_a\n IMPORTING VALUE(a) TYPE matnr b TYPE i.\n a = 1.\nENDFUNCTION.", "type MATNR"],
  ["* SELECT * FROM mara.\na = |cl_bcs=>a( )|. \" CALL FUNCTION 'X'.", ""],
  [
    `@Title: 'from kna1' // from lfa1
     define view entity ZI_A as select from /dmo/flight as f left outer join makt on f.a = makt.a
       association to I_Plant as _P on _P.a = f.a
     { key cast( f.a as matnr ) as A, cast( f.b as abap.char(3) ) as B }`,
    "table /DMO/FLIGHT, table MAKT, table I_PLANT, type MATNR",
  ],
  ["define view entity ZC_A as projection on I_A { key A, _B : redirected to parent C_B }", "table I_A, table C_B"],
  ["extend view entity I_Product with { a.b }", "table I_PRODUCT"],
])("%s uses %s", (code, expected) => {
  expect(used(code)).toBe(expected);
});

test.each([
  ["OPEN DATASET f FOR INPUT IN BINARY MODE.", "OPEN DATASET"],
  ["select-options s for x.", "SELECT-OPTIONS"],
  ["CALL FUNCTION 'Z' IN UPDATE TASK.", "CALL FUNCTION ... IN UPDATE TASK"],
  ["MESSAGE e001(z).", "MESSAGE without INTO"],
  ["DATA t TYPE i OCCURS 0.", "OCCURS"],
  ["GET TIME.", "GET TIME"],
  ["define view ZV as select from t { a }", "DEFINE VIEW"],
  ["GET TIME STAMP FIELD t. GET BADI b. MESSAGE e001(z) INTO m. write = 1. report->skip( ).", undefined],
])("in ABAP Cloud, %s is refused as %s", (code, statement) => {
  expect(inventory({ code }).forbidden[0]?.statement).toBe(statement);
});

test.each([
  "SELECT * FROM (name) INTO TABLE @t.",
  "CALL METHOD (name)=>run.",
  "CREATE OBJECT a TYPE (name).",
  "CALL TRANSACTION code.",
  "EXEC SQL.\n DELETE FROM t000\nENDEXEC.",
])("%s is a blind spot", (code) => {
  expect(inventory({ code }).blindSpots).toHaveLength(1);
});

test("each link of a chain has its own line, whatever the line ends", () => {
  const { forbidden, usages } = inventory({ code: "\uFEFFTABLES: mara,\r\n\r\n  vbak." });
  expect([...forbidden, ...usages].map(({ line }) => line)).toEqual([1, 3, 1, 3]);
});

test("any mix of words gives lines within the code", () => {
  const words = "SELECT FROM mara TYPE DATA CALL FUNCTION METHOD CLASS define view LIKE ( ) => - . : , ' \" @ { } \n";
  const code = fc.array(fc.constantFrom(...words.split(" ")), { maxLength: 25 }).map((it) => it.join(" "));
  fc.assert(
    fc.property(code, (text) => {
      const { usages, forbidden, blindSpots } = inventory({ code: text });
      const lines = [...usages, ...forbidden, ...blindSpots].map(({ line }) => line);
      expect(lines.filter((line) => !(line >= 1 && line <= text.split("\n").length))).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
