import Database from "better-sqlite3";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Posting } from "../../../shared/src/artifact/format.ts";
import { InvertedIndex } from "./inverted-index.ts";

it("precomputes the term weights of FTS5's bm25()", () => {
  const row = fc.array(fc.nat(7), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 20 }), (rows) => {
      const index = new InvertedIndex(0.75);
      const database = new Database(":memory:").exec("CREATE VIRTUAL TABLE t USING fts5 (words)");
      for (const terms of rows) {
        database.prepare("INSERT INTO t (rowid, words) VALUES (?, ?)").run(index.rows, terms.join(" "));
        for (const term of terms) index.add(term, 1);
        index.endRow(terms.length);
      }
      const postings = [...index.invert(8)(3)];
      const expected = database.prepare("SELECT rowid, -rank FROM t WHERE t MATCH '3' ORDER BY rowid").raw().all();
      const idf = Math.log((rows.length - expected.length + 0.5) / (expected.length + 0.5));
      expect(postings.map((posting) => posting >>> Posting.RowShift)).toEqual(expected.map(([id]) => id));
      postings.forEach((posting, at) => {
        expect((posting & Posting.WeightMask) / 255).toBeCloseTo(expected[at][1] / (idf > 0 ? idf : 1e-6) / 2.2, 2);
      });
    }),
    { seed: 3, numRuns: 50 },
  );
});
