import type { Block, Container } from "./blocks.ts";
import { InlineRun } from "./inline-run.ts";

const MAX_DEPTH = 40;
const PARENTS: Partial<Record<Container["kind"], Container["kind"]>> = { item: "list", row: "table", cell: "row" };

/** Builds nested blocks from openings and closings that need not match, as in hand-written HTML. */
export class BlockTree {
  readonly blocks: Block[] = [];
  /** The paragraph being read. */
  run: InlineRun = new InlineRun();
  private stack: Container[] = [];

  get isAtTop(): boolean {
    return this.stack.length === 0;
  }

  get isInTable(): boolean {
    return this.stack.some(({ kind }) => kind === "table");
  }

  endParagraph(): void {
    if (this.run.isEmpty) return;
    const paragraph = this.run.finish();
    this.run = new InlineRun();
    if (paragraph) this.append(paragraph);
  }

  add(block: Block): void {
    this.endParagraph();
    this.append(block);
  }

  /** Adds `block` ahead of the paragraph being read. */
  append(block: Block): void {
    const parent = this.stack.at(-1);
    const needed = parent && { list: "item", table: "row", row: "cell" }[parent.kind as string];
    if (needed && block.kind !== needed) {
      // A caption, or text between cells or items.
      if (block.kind === "anchor") return;
      const wrapper: Container = { kind: needed as Container["kind"], children: [] };
      wrapper.children.push(needed === "row" ? { kind: "cell", children: [block] } : block);
      parent.children.push(wrapper);
    } else (parent?.children ?? this.blocks).push(block);
  }

  open(container: Container): void {
    this.endParagraph();
    const parent = PARENTS[container.kind];
    if (parent) {
      const boundary = container.kind === "cell" ? "table" : parent;
      const index = this.stack.findLastIndex(({ kind }) => kind === parent || kind === boundary);
      if (index < 0) return;
      this.stack.length = index + 1;
      if (this.stack[index]!.kind !== parent) this.open({ kind: parent, children: [] });
    } else if (this.stack.length >= MAX_DEPTH) return;
    this.append(container);
    this.stack.push(container);
  }

  /** Closes the given container, or the innermost of a kind, and all inside it. */
  close(which: Container | Container["kind"]): void {
    this.endParagraph();
    const index = this.stack.findLastIndex((open) => open === which || open.kind === which);
    if (index >= 0) this.stack.length = index;
  }

  closeAll(): void {
    this.endParagraph();
    this.stack = [];
  }
}
