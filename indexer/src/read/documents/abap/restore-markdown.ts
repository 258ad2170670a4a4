import { backticksAround } from "../markdown/inline-run.ts";
import { parseTail, restoreCode } from "./page-tail.ts";
import { syntaxDiagram, withoutLinks } from "./syntax-diagram.ts";

const CODE_SPAN = /(?<![`\\])(`{1,3})(?!`)([^\n]{1,2000}?)(?<!`)\1(?!`)/g;
const JUMP = /^\[(.+)\]\(#[^()\s]*\)$/;
const POINTER = /^\[(Short Reference|Reference|\*\*\\-> More about\*\*)\]\([^()\s]*\)$/;
const RUNTIME_ERRORS = /^- {3}\*Cause:?\*/;

/**
 * The keyword pages lost their headings and were regrouped into paragraphs, lists, code and tables.
 * This restores the parts that can be recognised by their form, each under a heading.
 */
export function restoreMarkdown(text: string): string {
  const paragraphs = text.split(/\n{2,}/).filter((paragraph) => paragraph.trim());
  const tail = parseTail(paragraphs.at(-1) ?? "");
  if (tail) paragraphs.pop();
  const parts = { syntax: [] as string[], prose: [] as string[], exceptions: [] as string[], pointers: [] as string[] };
  for (const paragraph of paragraphs) {
    const diagram = syntaxDiagram(paragraph);
    if (POINTER.test(paragraph)) parts.pointers.push(paragraph.replace("**\\-> More about**", "More about it"));
    else if (diagram !== undefined) (parts.prose.length > 0 ? parts.prose : parts.syntax).push(fenced(diagram));
    else if (isFlattenedCode(paragraph)) parts.prose.push(fenced(restoreCode(paragraph)));
    else if (RUNTIME_ERRORS.test(paragraph)) parts.exceptions.push(inline(paragraph));
    else
      parts.prose.push(inline(paragraph.replace(JUMP, (_, entry: string) => `- ${entry.replace(/^\d+\\?\. /, "")}`)));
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

function isFlattenedCode(paragraph: string): boolean {
  return paragraph.includes("\\\\n") && !/(?<!\\)[`[]/.test(paragraph);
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
    .replace(/\\\\(?=[\s{}]|$)/g, "")
    .replaceAll("\\\\n", " ");
}
