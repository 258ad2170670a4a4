const LINK =
  /\[((?:\\.|[^[\]\\]){0,300}?|`[^`\n]{1,300}`|`` `[^`\n]{1,300}` ``)\]\(\w[^()\s]{0,120}\.html[^()\s]{0,120}\)/g;
const BREAK = /\\\\ ?\n/;

/** The diagram as plain lines, if the paragraph is one: nothing but code spans, which hold links and escapes. */
export function syntaxDiagram(paragraph: string): string | undefined {
  const lines = paragraph
    .replace(/^(\\\\\s+)+/, "")
    .split(BREAK)
    .map((line) => line.replace(/\\\\\s*$/, "").trimEnd());
  const shown = lines.filter((line) => line.trim());
  if (!shown[0]?.trimStart().startsWith("`") || !shown.every(isAllCode)) return undefined;
  return shown.map(plainLine).join("\n");
}

function isAllCode(line: string): boolean {
  const ticks = /^\s*(`{2,})/.exec(line)?.[1];
  if (ticks && line.endsWith(ticks)) return true;
  return /^[\s\\.|[\]{}]*$/.test(line.replace(LINK, "$1").replace(/`[^`]*`/g, ""));
}

/** A diagram's line breaks were flattened into two blanks and the next line's indent. */
function plainLine(line: string): string {
  const text = line
    .replace(LINK, "$1")
    .replace(/`` | ``|`|\*\*/g, "")
    .replaceAll("\u00a0", " ");
  const indent = text.search(/\S/);
  const rest = text
    .slice(indent)
    .replace(/\\+(?=[ {}[\]_*|]|$)/g, "")
    .trimEnd();
  return " ".repeat(Math.max(indent, 0)) + rest.replace(/ {2}( *)/g, "\n$1");
}

/** Links inside a code span are shown as their text. */
export function withoutLinks(code: string): string {
  return code.replace(LINK, "$1");
}
