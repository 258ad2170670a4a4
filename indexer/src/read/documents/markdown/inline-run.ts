import type { Link, Paragraph } from "./blocks.ts";
import { backticksAround } from "../../../../../shared/src/text/backticks.ts";

export interface LinkTarget {
  /** Absolute. Without it the link is shown as plain text. */
  url?: string;
  file?: string;
  anchor?: string;
  /** The link stays on its page. */
  isLocal?: boolean;
}

export type ResolveLink = (href: string) => LinkTarget;

// Private-use characters are icons of SAP's fonts.
const INVISIBLE = /[\uE000-\uF8FF\u200B\uFEFF\u00AD]/g;
const BADGE = /shields\.io|\bbadges?\b/;
const WORD = /[\p{L}\p{N}]/u;

interface Span {
  mark: string;
  start: number;
  target?: LinkTarget;
}

/** Collects one paragraph as Markdown and as plain text, piece by piece. */
export class InlineRun {
  private markdown: string[] = [];
  private plain: string[] = [];
  private open: Span[] = [];
  private link: Span | undefined;
  private links: Link[] = [];
  private codeSpans: string[] = [];
  private hasWords = false;
  private onlyLinks: Paragraph["onlyLinks"];

  text(content: string): void {
    const text = content.replace(INVISIBLE, "");
    if (!this.link) this.hasWords ||= WORD.test(text);
    this.push(text, text);
  }

  code(code: string): void {
    if (!this.link) this.hasWords = true;
    this.codeSpans.push(code);
    this.push(codeSpan(code), code);
  }

  lineBreak(): void {
    this.push("\n", "\n");
  }

  image(description: string, url: string | undefined): void {
    if (!url || BADGE.test(url) || !WORD.test(description)) return;
    const isTelling = !/^(image|alt text|\S+\.(png|jpe?g|gif|svg))$/i.test(description);
    if (isTelling) this.push(this.link ? description : `![${description}](${url})`, description);
  }

  /** `mark` is an emphasis mark, a backtick or, with a target, `[`. */
  openSpan(mark: string, target?: LinkTarget): void {
    if (this.open.some((span) => span.mark === mark)) return;
    const span = { mark, start: this.markdown.length, target };
    this.open.push(span);
    if (target) this.link = span;
    this.push("", "");
  }

  closeSpan(mark: string): void {
    const index = this.open.findIndex((span) => span.mark === mark);
    if (index < 0) return;
    const span = this.open.splice(index)[0]!;
    const plain = this.plain.splice(span.start).join("");
    const inner = this.markdown.splice(span.start).join("");
    if (this.link && this.link.start >= span.start) this.link = undefined;
    const text = tidy(plain);
    if (!text) return this.push(plain, plain);
    if (mark === "`") return this.code(text);
    const [before, after] = [/^\s/.test(inner) ? " " : "", /\s/.test(inner.at(-1)!) ? " " : ""];
    const marked = span.target ? this.linked(span, inner.trim(), text) : mark + inner.trim() + mark;
    this.push(before + marked + after, plain);
  }

  get isEmpty(): boolean {
    return this.markdown.length === 0;
  }

  finish(): Paragraph | undefined {
    const [plain, marked] = [this.plain.join(""), this.markdown.join("")];
    const text = tidy(plain);
    if (!text) return undefined;
    const { links, codeSpans } = this;
    for (const link of links) link.isAlone = !this.hasWords;
    const onlyLinks = this.hasWords ? undefined : this.onlyLinks;
    return { kind: "paragraph", markdown: marked === plain ? text : tidy(marked), text, links, codeSpans, onlyLinks };
  }

  private linked({ target }: Span, inner: string, text: string): string {
    const { url, file, anchor = "", isLocal } = target!;
    if (file !== undefined) this.links.push({ file, anchor, text, isAlone: false });
    this.onlyLinks = isLocal ? (this.onlyLinks ?? "local") : "outward";
    return !url || url === text ? inner : `[${inner}](${url})`;
  }

  private push(markdown: string, plain: string): void {
    this.markdown.push(markdown);
    this.plain.push(plain);
  }
}

function tidy(text: string): string {
  return text.replace(/\s{2,}|[\t\u00a0]/g, (space) => (space.includes("\n") ? "\n" : " ")).trim();
}

function codeSpan(code: string): string {
  const ticks = backticksAround(code, 1);
  return ticks.length > 1 ? `${ticks} ${code} ${ticks}` : ticks + code + ticks;
}
