import { backticksAround } from "../../../../../shared/src/text/backticks.ts";
import { parseTail, type Tail } from "./page-tail.ts";
import { syntaxDiagram, withoutLinks } from "./syntax-diagram.ts";

const CODE_SPAN = /(?<![`\\])(`{1,3})(?!`)([^\n]{1,2000}?)(?<!`)\1(?!`)/g;
const JUMP = /^\[(?:\d+\\?\.\s)?(.+)\]\(#[^()\s]*\)$/s;
const NUMBER = /^\[?\d+\\?\.\s+/;
const FRAGMENT = /(\]\([\w-]+\.html#)[^()\n]{0,200}\)/g;
const POINTER = /^\[(Short Reference|Reference|\*\*\\-> More about\*\*)\]\([^()\s]*\)$/;
const ANNOTATION_FILLER =
  /^The (following table shows the \[properties\]|\[annotation definition\]\S+ documentation \(\[KTD)|^No (KTD found|documentation can be found for that annotation\.)$/;
const ANNOTATION_POINTER = /^More documentation for that .* can be found under (\[.*)/;
const RUNTIME_ERRORS = /^- {3}\*Cause:?\*/;

/**
 * The keyword pages lost their headings and were regrouped into paragraphs, lists, code and tables.
 * This restores the parts that can be recognised by their form, each under a heading.
 */
export function restoreMarkdown(text: string): string {
  const paragraphs = text
    .replace(FRAGMENT, "$1part)")
    .trim()
    .split(/\n{2,}/)
    .filter((paragraph) => paragraph.trim() && !ANNOTATION_FILLER.test(paragraph));
  const parts = { syntax: [] as string[], prose: [] as string[], exceptions: [] as string[], pointers: [] as string[] };
  let tail: Tail | undefined;
  let hasForms = false;
  for (const [index, paragraph] of paragraphs.entries()) {
    const isLast = index === paragraphs.length - 1;
    const flattened = parseTail(paragraph, isLast);
    // A statement with several forms opens with a numbered list of their diagrams.
    const isForm: boolean =
      parts.prose.length === 0 && (parts.syntax.length === 0 || hasForms) && NUMBER.test(paragraph);
    const diagram: string | undefined = flattened
      ? undefined
      : syntaxDiagram(isForm ? paragraph.replace(JUMP, "$1").replace(NUMBER, "") : paragraph);
    hasForms = isForm && diagram !== undefined;
    const pointer = POINTER.test(paragraph) ? paragraph : ANNOTATION_POINTER.exec(paragraph)?.[1];
    if (pointer) parts.pointers.push(pointer.replace("**\\-> More about**", "More about it"));
    else if (flattened && isLast) tail = flattened;
    else if (flattened)
      parts.prose.push([...flattened.examples.map(fenced), ...flattened.rows.map(inline)].join("\n\n"));
    else if (diagram !== undefined) (parts.prose.length > 0 ? parts.prose : parts.syntax).push(fenced(diagram));
    else if (RUNTIME_ERRORS.test(paragraph)) parts.exceptions.push(inline(paragraph));
    else parts.prose.push(inline(paragraph.replace(JUMP, "- $1")));
  }
  const rows = tail?.rows.map(inline) ?? [];
  const prose = [...parts.prose, ...parts.pointers];
  const hasSyntax = parts.syntax.length > 0;
  return [
    ...section("Syntax", parts.syntax),
    ...(hasSyntax ? section("Effect", prose) : prose),
    ...section(rows[0]?.startsWith("`sy-subrc`") ? "Return codes" : "Tables", rows),
    ...section("Exceptions", parts.exceptions),
    ...section("Example code", tail?.examples.map(fenced) ?? []),
  ].join("\n\n");
}

function section(heading: string, blocks: string[]): string[] {
  return blocks.length > 0 ? [`## ${heading}`, ...blocks] : [];
}

function fenced(code: string): string {
  const fence = backticksAround(code, 3);
  return `${fence}abap\n${code}\n${fence}`;
}

function inline(markdown: string): string {
  return markdown
    .replace(CODE_SPAN, (span, _ticks: string, code: string) => {
      if (!/[\\*\]]/.test(code)) return span;
      const plain = withoutLinks(code)
        .replace(/\*\*|`/g, "")
        .replace(/\\(?=[{} ])/g, "")
        .replace(/\s+/g, " ")
        .trim();
      return plain ? `\`${plain}\`` : span;
    })
    .replace(/\\\\(?: ?(\n)|(?=[\s{}]|$))/g, (_, lineEnd?: string) => (lineEnd ? "  \n" : ""))
    .replaceAll("\\\\n", " ");
}
