import fc from "fast-check";
import { expect, test } from "vitest";
import { highlighter } from "./highlight.ts";

const marked = (query: string, text: string) =>
  highlighter(query)(text).flatMap((stretch) => (stretch.marked ? [stretch.text] : []));

test("marks other forms of a word, and no stop word", () => {
  expect(marked("how to handle the drafts", "Handling the Draft, not the drawing")).toEqual(["Handling", "Draft"]);
});

test("marks an identifier whole", () => {
  expect(marked("lineItem", "Add @UI.lineItem to the entity.")).toEqual(["@UI.lineItem"]);
});

test("never changes the text", () => {
  const words = fc.array(fc.oneof(fc.constantFrom("draft", "sy-tabix", " ", "."), fc.string({ unit: "binary" })));
  const text = words.map((it) => it.join(""));
  const keepsText = (query: string, passage: string) => {
    const stretches = highlighter(query)(passage);
    expect(stretches.map((stretch) => stretch.text).join("")).toBe(passage);
  };
  fc.assert(fc.property(text, text, keepsText), { seed: 1 });
});
