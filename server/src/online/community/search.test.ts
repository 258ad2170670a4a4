import fc from "fast-check";
import { expect, test } from "vitest";
import { statementsFor } from "./search.ts";

test("the second statement demands each telling word", () => {
  const { broad, narrow } = statementsFor({ query: "How do I use AUTHORITY-CHECK in RAP?", limit: 30, minKudos: 2 });
  expect(broad).toContain("subject MATCHES 'authority-check use rap'");
  expect(narrow).toContain("body MATCHES 'authority-check') AND (subject MATCHES 'use'");
  expect(narrow).toMatch(/AND depth = 0 AND kudos.sum\(weight\) >= 2 LIMIT 30$/);
});

test("no query leaves its string", () => {
  const piece = fc.oneof(fc.constantFrom("'", "\\", '"', ";", "\n", " OR ", "’", "ʼ"), fc.string({ unit: "binary" }));
  const match = String.raw`\(subject MATCHES '[^'"\\;\n]+' OR body MATCHES '[^'"\\;\n]+'\) AND `;
  const shape = new RegExp(`^SELECT [^']+ FROM messages WHERE (${match}){1,4}depth = 0 LIMIT 5$`);
  const holds = (pieces) => {
    const statements = statementsFor({ query: `word ${pieces.join("")}`, limit: 5, minKudos: 0 });
    for (const statement of Object.values(statements).filter(Boolean)) expect(statement).toMatch(shape);
  };
  fc.assert(fc.property(fc.array(piece), holds), { seed: 1 });
});
