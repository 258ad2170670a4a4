/**
 * The conversion from HTML left a page's code examples, then its tables, then its breadcrumb in one last paragraph.
 * Code there has `\\n` for line breaks and every Markdown sign escaped.
 */
export interface Tail {
  examples: string[];
  /** Markdown paragraphs: the rows of the tables, as far as they can be told apart. */
  rows: string[];
}

const LINE_BREAK = "\\\\n";
const CRUMB = /^[\w\\-]+\.html$/;
const LITERAL_COMMENT_OR_END =
  /'[^'\n]*'|`[^`\n]*`|\|[^|\n]*\||".*|^\*.*|(?<=[^.\s]\.|[;}]) (?=[A-Z@]|\* |\w+\( |\w+ = |define )/gm;
const ROW_START = /(?<=[.\]]|\*\*Meaning\*\*) (?=\d{1,2} [A-Z[])|(?<=\.) (?=\[?`)|(?<!\*\*`?)\s(?=`?\*\*[A-Za-z])/;

/** The text without its breadcrumb, and the names of the pages in that, outermost first. */
export function splitBreadcrumb(body: string): { text: string; crumbs: string[] } {
  const crumbs: string[] = [];
  let text = body.trimEnd();
  for (;;) {
    let start = text.length;
    while (start > 0 && !/\s/.test(text[start - 1]!)) start--;
    const word = text.slice(start);
    if (!CRUMB.test(word)) return { text, crumbs: crumbs.reverse() };
    crumbs.push(
      word
        .replaceAll("\\", "")
        .replace(/\.html$/, "")
        .toUpperCase(),
    );
    text = text.slice(0, start).trimEnd();
  }
}

/** Nothing if the paragraph is ordinary prose. */
export function parseTail(paragraph: string): Tail | undefined {
  const markup = paragraph.search(/(?<!\\)[`*[]/);
  const head = markup < 0 ? paragraph : paragraph.slice(0, markup);
  const isCode =
    head.includes(LINE_BREAK) ||
    (/^(?:[A-Z][A-Z-]+[ (:]|[\w\\]+ = ).*[.;] ?$/.test(head) && !/[a-z] [a-z]+ [a-z]+ [a-z]+ [a-z]/.test(head));
  const tables = isCode ? paragraph.slice(head.length) : paragraph;
  if (!isCode && !/^`?\*\*[^*]+\*\*`? (`?\*\*|.*\\\\ \*\*)/.test(tables)) return undefined;
  return { examples: isCode ? examplesIn(head) : [], rows: rowsIn(tables) };
}

export function restoreCode(flattened: string): string {
  const lines = flattened.split(LINE_BREAK).map((line) => line.replace(/^\\\\ ?$/, "").replace(/\\([^\w\s]|_)/g, "$1"));
  return lines
    .map((line) => line.replaceAll("\u00a0", " ").trimEnd())
    .join("\n")
    .trim();
}

/** A statement that starts in the line where another ends starts the next example. */
function examplesIn(flattened: string): string[] {
  const code = restoreCode(flattened).replace(LITERAL_COMMENT_OR_END, (match) => (match === " " ? "\0" : match));
  return [...new Set(code.split("\0"))];
}

function rowsIn(tables: string): string[] {
  const flat = tables.replace(/\\\\\n/g, " ");
  // Some tables mark the end of each row, the header's first.
  const rows =
    flat.includes("**\\\\ ") || /^\*\*[^*]+\*\* [^*]+\\\\ \*\*/.test(flat)
      ? flat.split("\\\\ ")
      : flat.split(ROW_START);
  return rows.map((row) => row.trim().replace(/^(\d+) /, "$1: ")).filter(Boolean);
}
