import fc from "fast-check";
import { expect, test } from "vitest";
import { namedNotes } from "./named-notes.ts";

test.each([
  ["2170696", ["2170696"]],
  ["SAP Note 0002170696: what changed?", ["2170696"]],
  ["note #1234, 5678 and 91011", ["1234", "5678", "91011"]],
  ["Hinweis Nr. 11777", ["11777"]],
  ["KBA3012345", ["3012345"]],
  ["prerequisites of 2170696", ["2170696"]],
  ["see https://me.sap.com/notes/11777/E", ["11777"]],
  ["stuck at 500235", ["500235?"]],
  ["S/4HANA 2023 with 1000000 rows on port 30015 since 20260101", []],
  ["release notes 2023", []],
  ["BREW1234567 at 1.1234567", []],
])("%s names %j", (query, expected) => {
  expect(namedNotes(query).map(({ number, certain }) => number + (certain ? "" : "?"))).toEqual(expected);
});

test("any query names at most three valid numbers", () => {
  const word = fc.oneof(fc.string(), fc.constant("note"), fc.nat().map(String));
  const namesFew = (words) => {
    const numbers = namedNotes(words.join(" ")).map(({ number }) => number);
    expect(numbers.join(" ")).toMatch(/^(\d{4,10}\b ?){0,3}$/);
  };
  fc.assert(fc.property(fc.array(word), namesFew), { seed: 1 });
});
