import fc from "fast-check";
import { expect, test } from "vitest";
import { htmlToText } from "./html-text.ts";
import { htmlToMarkdown } from "./html-to-markdown.ts";

const convert = (html) => htmlToMarkdown(html, "https://docs.example/guide/page.html");
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

test("code keeps its lines, its language and its field symbols", () => {
  const html = '<P>Use &lt;fs_row&gt;:</P><PRE class="language-abap">LOOP AT a.<BR>  WRITE &lt;fs&gt;.</PRE>';
  expect(convert(html)).toBe("Use <fs_row>:\n\n```abap\nLOOP AT a.\n  WRITE <fs>.\n```");
});

test("links become absolute, and scripts and inline images go", () => {
  const html =
    '<title>T</title><script>x()</script><p><a href="b.html">B</a> <a href="javascript:x()">C</a><img src="data:,1">';
  expect(convert(html)).toBe("[B](https://docs.example/guide/b.html) C");
});

test("values stay under their headings", () => {
  const html = `<table><caption>Codes</caption><tr><th>A<th>B<th>C
    <tr><td rowspan=2><p>1</p><p>x|y</p><td colspan=2>2<tr><td><td>3</table>`;
  expect(convert(html)).toBe("Codes\n\n| A | B | C |\n| --- | --- | --- |\n| 1 x\\|y | 2 |  |\n|  |  | 3 |");
});

test("a table needs no header, and code in a cell stays code", () => {
  expect(convert("<table><tr><td>a<td>b</table>")).toBe("|  |  |\n| --- | --- |\n| a | b |");
  expect(convert("<table><tr><th>Example<tr><td><pre>a\n b</pre></table>")).toBe("**Example**\n\n```\na\n b\n```");
});

test("pages past the limits are refused", () => {
  expect(() => convert("<div>".repeat(50_000))).toThrow("more than 200 deep");
  expect(() => convert("<br>".repeat(100_001))).toThrow("more than 100,000 elements");
});

test("unclosed tags do not pile up, and long runs of blanks are shortened", () => {
  expect(convert("<p><b></p>x".repeat(1000))).toBe(Array(1000).fill("x").join("\n\n"));
  expect(convert(`a${"&nbsp;".repeat(50_000)}b`)).toBe(`a${" ".repeat(200)}b`);
});

test("plain text joins highlighted words and parts blocks", () => {
  expect(htmlToText("<b>move</b>-<b>in</b> &amp; &lt;fs&gt;<P>Schl&uuml;ssel</P><style>p{}</style>")).toBe(
    "move-in & <fs> Schlüssel",
  );
});

test("any code survives inside a fence that it cannot close", () => {
  const code = fc.string({ unit: fc.constantFrom(..."a`<>&*_\\|# \n", "```") }).map((text) => `x${text}x`);
  const survives = (text) => {
    const [, fence, inside] = /^(`+)\n([^]*)\n\1$/.exec(convert(`<pre>${escaped(text)}</pre>`));
    expect(inside).toBe(text);
    expect(text).not.toContain(fence);
  };
  fc.assert(fc.property(code, survives), { seed: 1 });
});
