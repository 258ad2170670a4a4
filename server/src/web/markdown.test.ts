import fc from "fast-check";
import { expect, test } from "vitest";
import { renderMarkdown } from "./markdown.ts";

const render = (markdown: string) => renderMarkdown(markdown, (url) => url, false);

test("a table cell breaks lines, and code keeps its <br>", () => {
  const html = render("| a |\n|--:|\n| one<br>two `<br>` |");
  expect(html).toContain("<td>one<br>two <code>&lt;br&gt;</code></td>");
});

test("only web links lead somewhere", () => {
  expect(render("[a](https://example.com/?a&b) [b](../b.md) [c](//example.com)")).toBe(
    '<p><a href="https://example.com/?a&amp;b">a</a> <a>b</a> <a>c</a></p>\n',
  );
});

test("whatever the text, only plain elements come out", () => {
  const html = ["<script>", "<img src=x onerror=y>", "<br onload=y>", '"', "<", ">", "&lt;"];
  const markdown = ["`", "```", "\n", "\n\n", "|", "|:-|", "# ", "*", "![", "[", "](", ")", " ", "a"];
  const piece = fc.constantFrom(...html, ...markdown, "javascript:y", "https://example.com/", "data:image/png;");
  const plain = /^<\/?(p|h\d|em|strong|code|br|hr|ul|li|blockquote|table|thead|tbody|tr|th|td|a|pre|span|div)>$/;
  const withAttributes =
    /^<(a href="https?:[^"]*"|pre tabindex="0"|span class="image"|div class="scrolls" tabindex="0")>$/;
  const isHarmless = (pieces: string[]) => {
    const tags = render(pieces.join("")).match(/<[^>]*>/g) ?? [];
    expect(tags.filter((tag) => !plain.test(tag) && !withAttributes.test(tag))).toEqual([]);
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 30, size: "max" }), isHarmless), { seed: 1, numRuns: 500 });
});
