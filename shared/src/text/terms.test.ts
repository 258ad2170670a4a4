import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { facetAgreement, facetsOf } from "./facets.ts";
import { nameTerm, splitTokens, termsOf, wordsOf } from "./terms.ts";

describe("terms", () => {
  it("keeps identifiers whole and drops the punctuation around them", () => {
    expect(splitTokens("Use sy-tabix, (@UI.lineItem) or cl_a=>get_b( ) on /DMO/FLIGHT.")).toEqual([
      "Use",
      "sy-tabix",
      "@UI.lineItem",
      "or",
      "cl_a=>get_b",
      "on",
      "DMO/FLIGHT",
    ]);
  });

  it("finds an identifier by its parts and as a whole, in any letter case", () => {
    expect(termsOf("@UI.lineItem")).toEqual(expect.arrayContaining(termsOf("line items lineitem ui.lineitem")));
    expect(termsOf("AUTHORITY-CHECK")).toEqual(termsOf("authority-check"));
    expect(termsOf("authority check")).not.toEqual(termsOf("authority-check"));
  });

  it("keeps short abbreviations apart", () => {
    expect(termsOf("CDS")).not.toEqual(termsOf("CD"));
  });

  it("gives one name to the ways of writing it", () => {
    expect(nameTerm("sap/m/Table")).toBe(nameTerm("sap.m.table"));
    expect(nameTerm("@UI.lineItem")).toBe(nameTerm("ui.lineitem"));
    expect(nameTerm("%control")).not.toBe(nameTerm("control"));
  });

  it("analyses two texts the same apart as together, into words that are safe in a phrase", () => {
    const text = fc.string({
      unit: fc.oneof(fc.constantFrom(...'aB_-./"*( '), fc.string({ unit: "grapheme", maxLength: 1 })),
    });
    fc.assert(
      fc.property(text, text, (a, b) => {
        expect(termsOf(`${a} ${b}`)).toEqual([...termsOf(a), ...termsOf(b)]);
        for (const word of wordsOf(a)) expect(word).toMatch(/^[^\s"*()]+$/);
      }),
      { seed: 1 },
    );
  });
});

it("tells an edition from its rivals", () => {
  const agreement = (query, page) => facetAgreement(facetsOf(query), facetsOf(page));
  expect(agreement("OData V4 batch", "OData V4 Model")).toBe(1);
  expect(agreement("OData V4 batch", "OData V2 Model")).toBe(-1);
  expect(agreement("batch in Java", "OData V2 Model")).toBe(0);
  expect(agreement("JavaScript", "java/security")).toBe(-1);
});
