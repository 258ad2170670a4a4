import { expect, test } from "vitest";
import { lint } from "./lint.ts";

const problems = (code: string, version = "Cloud") =>
  lint({ code, version })
    .findings.filter(({ severity }) => severity !== "info")
    .map(({ line, ruleKey }) => `${line} ${ruleKey}`);

const CLEAN_CLASS = `CLASS zcl_basket DEFINITION PUBLIC FINAL CREATE PUBLIC.
  PUBLIC SECTION.
    INTERFACES if_oo_adt_classrun.
    METHODS size RETURNING VALUE(result) TYPE i.
  PRIVATE SECTION.
    DATA items TYPE ztt_items.
ENDCLASS.

CLASS zcl_basket IMPLEMENTATION.
  METHOD size.
    result = lines( items ).
  ENDMETHOD.
  METHOD if_oo_adt_classrun~main.
    out->write( size( ) ).
  ENDMETHOD.
ENDCLASS.`;

test.each([
  ["class", CLEAN_CLASS],
  [
    "class",
    "CLASS zcx_a DEFINITION PUBLIC INHERITING FROM cx_no_check.\nENDCLASS.\nCLASS zcx_a IMPLEMENTATION.\nENDCLASS.",
  ],
  ["interface", '" An interface\nINTERFACE /abc/if_a PUBLIC.\n  METHODS run.\nENDINTERFACE.'],
  ["statements", "total = lines( items ).\nMODIFY items FROM item."],
  ["method", "METHOD size.\n  result = 1.\nENDMETHOD."],
  ["part of a class", "METHODS size RETURNING VALUE(result) TYPE i."],
  ["function module", "FUNCTION z_a\n  IMPORTING VALUE(a) TYPE i.\n  a = 1.\nENDFUNCTION."],
  ["CDS source", "// A view\n@EndUserText.label: 'A'\ndefine root view entity ZI_A as select from za { key id }"],
])("a correct %s has no errors or warnings", (kind, code) => {
  expect(problems(code)).toEqual([]);
  expect(lint({ code, version: "Cloud" }).checkedAs).toBe(kind);
});

test.each([
  [CLEAN_CLASS.replace("lines( items )", "lines( itmes )"), "11 check_syntax"],
  ["METHOD a.\r\n\r\n  selct nothing.\r\nENDMETHOD.", "3 parser_error"],
  ["IF a = 1.\n  b = 2.", "1 structure"],
  ["DATA a TYPE i.\n\nMOVE 1 TO a.", "3 cloud_statement"],
  ["define view entity ZI_X\n as selct frm mara { key matnr,,,", "2 cds_parser_error"],
])("finds the fault in %s", (code, expected) => {
  expect(problems(code)).toContain(expected);
});

test("a whole report must declare and use its variables", () => {
  expect(problems("REPORT za.\nDATA unused TYPE i.", "Standard")).toEqual(["2 unused_variables"]);
  expect(problems("REPORT za.\nWRITE missing.\nWRITE icon_green_light.", "Standard")).toEqual(["2 check_syntax"]);
});

test("says what it could not check", () => {
  expect(lint({ code: CLEAN_CLASS, version: "Cloud" }).notChecked.join()).toContain("IF_OO_ADT_CLASSRUN");
  expect(lint({ code: "managed;\ndefine behavior for ZI_A {}", version: "Cloud" })).toMatchObject({
    success: false,
    notChecked: [expect.stringContaining("behaviour definition")],
  });
});
