import fc from "fast-check";
import { expect, it } from "vitest";
import { composeAnswer } from "./answer.ts";
import { excerpt } from "./excerpt.ts";
import { TopRows } from "./top-rows.ts";

const hit = (snippet, length = 80) => ({
  id: "i".repeat(length),
  title: "Title",
  url: "u".repeat(length),
  snippet,
  source: "cap",
  score: 1,
});

it("fits eight hits into 6,000 characters whatever their text", () => {
  const text = fc.string({
    unit: fc.constantFrom("word ", '"', "\\", "\n", "😀", "\u0001", ". "),
    maxLength: 900,
    size: "max",
  });
  fc.assert(
    fc.property(fc.array(text, { minLength: 8, maxLength: 8 }), (texts) => {
      const answer = composeAnswer({ hits: texts.map((it) => hit(it)), notes: ["A note."] }, "word", 8);
      expect(JSON.stringify(answer).length).toBeLessThanOrEqual(6000);
      for (const { snippet } of answer.results) expect(snippet.isWellFormed()).toBe(true);
    }),
    { seed: 5, numRuns: 40 },
  );
});

it("drops hits, and says so, rather than pass the reply limit", () => {
  const answer = composeAnswer({ hits: Array(100).fill(hit("text", 300)), notes: [] }, "text", 100);
  expect(JSON.stringify(answer).length).toBeLessThanOrEqual(40_000);
  expect(answer.notes).toEqual([expect.stringContaining("left out")]);
});

it("quotes the sentence that has the query's words", () => {
  const filler = "Nothing of interest here. ".repeat(20);
  expect(excerpt(`${filler}Drafts are locked by one user. ${filler}`, "draft locking", 70)).toContain(
    "Drafts are locked",
  );
});

it("keeps the best rows in order", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 30 })), fc.integer({ min: 1, max: 8 }), (scores, size) => {
      const top = new TopRows(size);
      scores.forEach((score, row) => top.offer(row, score));
      expect(top.rows).toEqual([...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, size));
    }),
    { seed: 6 },
  );
});
