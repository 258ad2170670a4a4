import type { Token } from "markdown-it";
import { BlockTree } from "./block-tree.ts";
import { type Block, type Container, label, paragraphsOf, plainParagraph } from "./blocks.ts";
import { attributeOf, BLOCK_TAGS, parseTag, type Tag } from "./html-tag.ts";
import type { ResolveLink } from "./inline-run.ts";
import { rewriteProse } from "./prose.ts";
import { decodeEntities, tokenize, tokenizeInline } from "./tokenizer.ts";

const CONTAINERS: Record<string, Container["kind"]> = {
  blockquote: "quote",
  ul: "list",
  ol: "list",
  li: "item",
  table: "table",
  tr: "row",
  td: "cell",
  th: "cell",
};
const MARKS: Record<string, string> = { strong: "**", em: "*", s: "~~" };
const HTML_MARKS: Record<string, string> = { b: "**", strong: "**", code: "`", tt: "`", kbd: "`" };
const HEADING_ATTRIBUTES = /\{:? *[#.][^{}]*\}/g;

interface Reading {
  tree: BlockTree;
  resolve: ResolveLink;
  references: Record<string, unknown>;
  clean?: (prose: string) => string;
}

/** `clean` rewrites a dialect's own markup. It sees no code, and headings only after their raw text is noted. */
export function parseBlocks(markdown: string, resolve: ResolveLink, clean?: (prose: string) => string): Block[] {
  const reading: Reading = { tree: new BlockTree(), resolve, references: {}, clean };
  const { tree } = reading;
  const tokens = tokenize(clean ? rewriteProse(markdown, clean) : markdown, reading.references);
  const opened: Container[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    if (token.type === "inline") {
      readInline(token.children ?? [], reading);
      tree.endParagraph();
    } else if (token.type === "tags") {
      for (const tag of token.content.match(/<[^>]*>/g)!) readHtml(tag, reading);
    } else if (token.type === "heading_open") readHeading(token, tokens[++index]!, reading);
    else if (token.type === "fence" || token.type === "code_block") readCode(token.content, token.info, tree);
    else if (token.type === "raw_html") {
      if (token.tag === "pre") readCode(decodeEntities(token.content.replace(/<\/?[a-z][^<>]*>/gi, "")), "", tree);
    } else if (token.tag in CONTAINERS) {
      if (token.nesting < 0) tree.close(opened.pop()!);
      else tree.open(opened[opened.push(container(token.tag, (name) => token.attrGet(name))) - 1]!);
    }
  }
  return tree.blocks;
}

function container(tag: string, attribute: (name: string) => unknown): Container {
  const kind = CONTAINERS[tag]!;
  const number = (name: string): number => Number(attribute(name)) || 1;
  if (kind !== "cell") return { kind, children: [], start: tag === "ol" ? number("start") : undefined };
  return { kind, children: [], isHeader: tag === "th", rowSpan: number("rowspan"), columnSpan: number("colspan") };
}

function readHeading(opening: Token, inline: Token, reading: Reading): void {
  const { tree, clean, references } = reading;
  const raw = inline.content;
  let id: string | undefined;
  const bare = rewriteProse(raw, (prose) => {
    const rest = prose.replace(HEADING_ATTRIBUTES, (list) => ((id ??= /#([^\s}]+)/.exec(list)?.[1]), ""));
    return clean ? clean(rest) : rest;
  });
  const inner = new BlockTree();
  readInline(bare === raw ? (inline.children ?? []) : tokenizeInline(bare, references), { ...reading, tree: inner });
  inner.closeAll();
  for (const block of inner.blocks) if (block.kind === "anchor") tree.add(block);
  const content = paragraphsOf(inner.blocks)[0] ?? plainParagraph("");
  const level = Number(opening.tag[1]);
  // An element whose closing tag is missing must not swallow the rest of the page. Cells do hold minor headings.
  if (opening.level === 0 && (level <= 2 || !tree.isInTable)) tree.closeAll();
  if (!content.text) return void (id && tree.add({ kind: "anchor", name: id }));
  tree.add(
    tree.isAtTop ? { kind: "heading", level, raw, id, content } : { ...content, markdown: `**${content.text}**` },
  );
}

function readCode(content: string, info: string, tree: BlockTree): void {
  const code = content.slice(content.lastIndexOf("\n", content.search(/\S/)) + 1).trimEnd();
  const title = /\[([^[\]]+)\]|\btitle="([^"]+)"/.exec(info);
  if (title)
    tree.add(
      label(
        decodeEntities(title[1] ?? title[2]!)
          .replace(/<\/?\w+>/g, "")
          .replace(/\s+/g, " "),
      ),
    );
  if (code) tree.add({ kind: "code", language: /^[\w+#-]*/.exec(info.trim())![0], code });
}

function readInline(tokens: Token[], reading: Reading): void {
  const { tree, resolve } = reading;
  for (const token of tokens) {
    const { run } = tree;
    if (token.type === "text") run.text(token.content);
    else if (token.type === "code_inline") run.code(token.content);
    else if (token.type === "softbreak") run.text(" ");
    else if (token.type === "hardbreak") run.lineBreak();
    else if (token.type === "html_inline") readHtml(token.content, reading);
    else if (token.type === "link_open") run.openSpan("[", resolve(String(token.attrGet("href"))));
    else if (token.type === "link_close") run.closeSpan("[");
    else if (token.type === "image") {
      const description = (token.children ?? []).map((child) => child.content).join("");
      run.image(description, resolve(String(token.attrGet("src"))).url);
    } else if (token.nesting > 0) run.openSpan(MARKS[token.tag]!);
    else if (token.nesting < 0) run.closeSpan(MARKS[token.tag]!);
  }
}

function readHtml(source: string, reading: Reading): void {
  const { tree } = reading;
  const tag = parseTag(source);
  if (!tag) return source.startsWith("<!--") ? undefined : tree.run.text(source);
  const { name, isClosing } = tag;
  if (name in CONTAINERS) {
    if (isClosing) tree.close(CONTAINERS[name]!);
    else tree.open(container(name, (attribute) => attributeOf(source, attribute)));
    return;
  }
  if (BLOCK_TAGS.has(name)) tree.endParagraph();
  const anchor = attributeOf(source, "id") ?? (name === "a" ? attributeOf(source, "name") : undefined);
  if (anchor) tree.append({ kind: "anchor", name: anchor });
  readInlineTag(tag, reading);
}

function readInlineTag({ name, isClosing, source }: Tag, { tree: { run }, resolve }: Reading): void {
  const mark = name === "a" ? "[" : HTML_MARKS[name];
  if (name === "br") run.lineBreak();
  else if (name === "img") run.image(attributeOf(source, "alt") ?? "", resolve(attributeOf(source, "src") ?? "").url);
  else if (mark && isClosing) run.closeSpan(mark);
  else if (name === "a") {
    const href = attributeOf(source, "href");
    if (href) run.openSpan("[", resolve(href));
  } else if (mark) run.openSpan(mark);
}
