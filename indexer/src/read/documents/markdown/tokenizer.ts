import MarkdownIt, { type StateBlock, type Token } from "markdown-it";

const markdownIt = new MarkdownIt({ html: true });
markdownIt.normalizeLink = (url) => url;
markdownIt.normalizeLinkText = (url) => url;

// CommonMark leaves everything after an HTML tag unparsed until the next blank line, but these sites put Markdown there.
// So only raw elements and runs of bare table tags form blocks, and any other tag is inline.
markdownIt.block.ruler.at("html_block", htmlBlock, { alt: ["paragraph", "reference", "blockquote"] });

const RAW_START = /^<(!--|(?:script|style|pre|svg)(?=[\s>]|$))/i;
const TAGS_ONLY = /^(?:<\/?(?:t[dhr]|table|tbody|thead|d[dlt]|b)(?: [^<>]*)?> *)+$/;

function htmlBlock(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  if (state.src[state.bMarks[first]! + state.tShift[first]!] !== "<") return false;
  const line = (index: number): string =>
    state.src.slice(state.bMarks[index]! + state.tShift[index]!, state.eMarks[index]);
  const raw = RAW_START.exec(line(first))?.[1]?.toLowerCase();
  let last = first;
  if (raw) {
    const closing = raw === "!--" ? "-->" : `</${raw}>`;
    while (last + 1 < end && !line(last).toLowerCase().includes(closing)) last++;
    // Words after a one-line element make it part of a paragraph.
    if (last === first && !line(first).trimEnd().endsWith(">")) return false;
    if (last === first && !line(first).trimEnd().toLowerCase().endsWith(closing)) return false;
  } else {
    // An indented line that follows would be taken for code.
    const nextIsIndented =
      first + 1 < end && !state.isEmpty(first + 1) && state.sCount[first + 1]! - state.blkIndent > 3;
    if (nextIsIndented || !TAGS_ONLY.test(line(first))) return false;
  }
  if (silent) return true;
  const token = state.push(raw ? "raw_html" : "tags", raw ?? "", 0);
  token.content = raw ? state.getLines(first, last + 1, state.blkIndent, false) : line(first);
  state.line = last + 1;
  return true;
}

/** `references` collects the document's link definitions. */
export function tokenize(markdown: string, references: Record<string, unknown>): Token[] {
  return markdownIt.parse(markdown, references);
}

export function tokenizeInline(markdown: string, references: Record<string, unknown>): Token[] {
  return markdownIt.parseInline(markdown, references)[0]?.children ?? [];
}

/** Resolves entities and backslash escapes. */
export function unescape(text: string): string {
  return markdownIt.utils.unescapeAll(text);
}

export function decodeEntities(text: string): string {
  return text.replace(/&#?\w{1,32};/g, unescape);
}
