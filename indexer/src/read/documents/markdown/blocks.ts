/** The tree that a document is read into, whether its author wrote Markdown, HTML or one inside the other. */
export type Block = Paragraph | Heading | Code | Anchor | Container;

export interface Link {
  /** The linked file of the same source. */
  file: string;
  anchor: string;
  text: string;

  /** Its paragraph holds nothing but links, as in a table of contents. */
  isAlone: boolean;
}

export interface Paragraph {
  kind: "paragraph";
  markdown: string;
  text: string;
  links: Link[];
  codeSpans: string[];
  /** Set when there are no words outside links: whether those all stay on the page. */
  onlyLinks?: "local" | "outward";
}

export interface Heading {
  kind: "heading";
  level: number;
  /** As written, markup included. */
  raw: string;
  /** From `{#id}`. */
  id?: string;
  content: Paragraph;
}

export interface Code {
  kind: "code";
  language: string;
  code: string;
}

export interface Anchor {
  kind: "anchor";
  name: string;
}

export interface Container {
  kind: "quote" | "list" | "item" | "table" | "row" | "cell";
  children: Block[];
  /** The first number of an ordered list. */
  start?: number;
  isHeader?: boolean;
  rowSpan?: number;
  columnSpan?: number;
}

export function plainParagraph(text: string, markdown: string = text): Paragraph {
  return { kind: "paragraph", markdown, text, links: [], codeSpans: [] };
}

export function label(text: string): Paragraph {
  return plainParagraph(text, `**${text}**`);
}

/** Every block that is no container, in reading order. */
export function leavesOf(blocks: Block[], leaves: Exclude<Block, Container>[] = []): Exclude<Block, Container>[] {
  for (const block of blocks) {
    if ("children" in block) leavesOf(block.children, leaves);
    else leaves.push(block);
  }
  return leaves;
}

export function paragraphsOf(blocks: Block[]): Paragraph[] {
  return leavesOf(blocks).filter((leaf) => leaf.kind === "paragraph");
}
