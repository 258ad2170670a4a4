import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_PASSAGE, splitPassages } from "./passages.ts";

it("loses nothing, stays within the size and splits no character", () => {
  const piece = fc.oneof(fc.lorem(), fc.constantFrom("\n", "\n\n", ". ", "😀".repeat(500), "x".repeat(900)));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: "max" }), (pieces) => {
      const passages = splitPassages(pieces.join(""));
      expect(passages.join("")).toBe(pieces.join(""));
      for (const passage of passages) {
        expect(passage.length).toBeGreaterThan(0);
        expect(passage.length).toBeLessThanOrEqual(MAX_PASSAGE);
        expect(passage.isWellFormed()).toBe(true);
      }
    }),
    { seed: 2 },
  );
});

it("cuts between paragraphs", () => {
  const paragraph = `${"word ".repeat(150)}\n\n`;
  expect(splitPassages(paragraph.repeat(3))).toEqual([paragraph, paragraph, paragraph]);
});
