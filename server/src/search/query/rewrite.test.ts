import fc from "fast-check";
import { expect, it } from "vitest";
import { condense } from "./condense.ts";
import { parseQuery } from "./parse.ts";
import { rewrite } from "./rewrite.ts";
import builtIn from "./vocabulary.json" with { type: "json" };
import { Vocabulary } from "./vocabulary.ts";

const vocabulary = new Vocabulary([builtIn]);
const dictionaries = {
  vocabulary,
  unitCount: (term) => (["tabl", "lock", "rang"].includes(term) ? 50 : 0),
  correct: (word) => ({ tabel: "table", tabell: "table", paint: "point" })[word],
  isEnglish: (word) => word === "paint",
};
const parse = (text) => parseQuery(text, vocabulary, () => undefined);

it.each([
  ["lock a tabel", "lock a table"],
  ["paint a table", "paint a table"],
  ["zcl_tabel myTabel sy.tabel", "zcl_tabel myTabel sy.tabel"],
  ["Wie kann ich Tabellenzeilen sperren", "table row lock"],
  ["Waehrungsumrechnung", "currency conversion"],
  ["MIT licence", "MIT licence"],
])("rewrites %j as %j", (typed, meant) => {
  expect(rewrite(typed, dictionaries)).toBe(meant);
});

it("reads products, kinds of page and abbreviations from a query", () => {
  const query = parse("Should I use an iflow for this?");
  expect([...query.products, ...query.roles]).toEqual(["integration", "rule"]);
  expect(query.terms.map(({ text }) => text)).toContain("integr flow");
});

it("keeps the rare, early terms of a trace", () => {
  const frames = Array.from({ length: 200 }, (_, at) => `at frame${at} (node:internal)`).join("\n");
  const kept = condense(`Error: ECONNRESET in handshake\n${frames}`, (term) => (term === "econnreset" ? 9 : 1)).split(
    " ",
  );
  expect(kept).toContain("ECONNRESET");
  expect(kept.length).toBeLessThanOrEqual(16);
});

it("builds a bounded query from any text", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom('"', " NEAR OR AND ", "a.b-c_d=>e", "RAP ", "Größe ", "__proto__ ", "constructor "),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const query = parse(rewrite(pieces.join("").slice(0, 300), { ...dictionaries, correct: () => undefined }));
      expect(query.terms.length).toBeLessThan(600);
      for (const { weight } of query.terms) expect(weight).toBeGreaterThan(0);
      for (const word of query.phrases.flat()) expect(word).toMatch(/^[^\s"]+$/);
    }),
    { seed: 4 },
  );
});
