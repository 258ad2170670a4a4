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
/** Code spans, links and table headers, which flattened code never has. */
const MARKUP =
  /((?<!\\)`[^`\n]*`|(?<!\\)\[[^[\]\n]{1,300}\]\([\w-]+\.html[^()\s]*\)|(?<=^| )\*\*[^*\\\n]{1,80}\*\*(?= \*\*|\\\\ ))/;
const ONE_STATEMENT = /^(?:[A-Z][A-Z-]+[ (:]|[\w\\]+ = ).*[.;] ?$/;
const FIVE_WORDS = /[a-z](?: [a-z]+){4}/;
const TABLE_HEADER = /^`?\*\*[^*]+\*\*`? (`?\*\*|.*\\\\ \*\*)/;
const CRUMB = /^[\w\\-]+\.html$/;
const LITERAL_COMMENT_OR_END =
  /'[^'\n]*'|`[^`\n]*`|\|[^|\n]*\||".*|^\*.*|(?<=[^.\s]\.|[;}]) (?=[A-Z@]|\* |\w+\( |\w+ = |define )/gm;
const ROW_START =
  /(?<=[.\]]|\*\*Meaning\*\*) (?=\d{1,2} [A-Z[])|(?<=\.) (?=\[`|`[^`]{1,60}` (?![a-z]{2}))|(?<!\*\*`?)\s(?=`?\*\*[A-Za-z])/;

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

/** Nothing if the paragraph is ordinary prose. Code of one line is only looked for in the last paragraph. */
export function parseTail(paragraph: string, isLast: boolean): Tail | undefined {
  if (!isLast && !paragraph.includes(LINE_BREAK)) return undefined;
  const examples: string[][] = [];
  const rest = paragraph.split(MARKUP).filter((piece, index) => {
    const isShortCode = index === 0 && isLast && ONE_STATEMENT.test(piece) && !FIVE_WORDS.test(piece);
    const isCode = isShortCode || (index % 2 === 0 && piece.includes(LINE_BREAK));
    if (isCode) examples.push(examplesIn(piece));
    return !isCode;
  });
  const tables = rest.join("");
  return examples.length > 0 || TABLE_HEADER.test(tables)
    ? { examples: examples.flat(), rows: rowsIn(tables) }
    : undefined;
}

function restoreCode(flattened: string): string {
  const lines = flattened
    .split(LINE_BREAK)
    .map((line) => line.replace(/^\\\\ ?$/, "").replace(/\\(?:\\(?=[{}]))?([^\w\s]|_)/g, "$1"));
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
  // A row of annotation properties may be empty.
  return rows
    .map((row) => row.trim().replace(/^(\d+) /, "$1: "))
    .filter((row) => row && !/^\*\*\w+\*\* `-`$/.test(row));
}
