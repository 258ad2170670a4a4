import { type Block, type Container, leavesOf } from "./blocks.ts";
import { gridOf } from "./table-grid.ts";
import { backticksAround } from "../../../../../shared/src/text/backticks.ts";

export function toMarkdown(blocks: Block[]): string {
  return blocks.map(blockMarkdown).filter(Boolean).join("\n\n");
}

export function toText(blocks: Block[]): string {
  return blocks.map(blockText).filter(Boolean).join("\n\n");
}

function blockMarkdown(block: Block): string {
  switch (block.kind) {
    case "paragraph":
      return block.markdown;
    case "code": {
      const fence = backticksAround(block.code, 3);
      return `${fence}${block.language}\n${block.code}\n${fence}`;
    }
    case "quote":
      return quoteMarkdown(toMarkdown(block.children));
    case "list":
      return listMarkdown(block);
    case "table":
      return tableMarkdown(block);
    default:
      return "children" in block ? toMarkdown(block.children) : "";
  }
}

function blockText(block: Block): string {
  if (block.kind === "paragraph") return block.text;
  if (block.kind === "code") return block.code;
  if (block.kind !== "table") return "children" in block ? toText(block.children) : "";
  const rows = gridOf(block).map((row) =>
    row.every(fitsOnLine)
      ? row
          .map((cell) => toText(cell.children).replace(/\n+/g, " "))
          .filter(Boolean)
          .join(" | ")
      : toText(row),
  );
  return rows.filter(Boolean).join("\n\n");
}

function quoteMarkdown(inner: string): string {
  return (
    inner &&
    inner
      .split("\n")
      .map((line) => (line ? `> ${line}` : ">"))
      .join("\n")
  );
}

function listMarkdown({ children, start }: Container): string {
  const items = children.map(blockMarkdown).filter(Boolean);
  return items
    .map((item, index) => {
      const marker = start === undefined ? "- " : `${start + index}. `;
      return marker + item.replace(/\n(?!\n)/g, `\n${" ".repeat(marker.length)}`);
    })
    .join("\n");
}

function fitsOnLine({ children }: Container): boolean {
  return leavesOf(children).every((leaf) => leaf.kind !== "code" || !leaf.code.includes("\n"));
}

function tableMarkdown(table: Container): string {
  const rows = gridOf(table);
  const [first] = rows;
  if (!first) return "";
  const header = first.some((cell) => cell.isHeader) ? first : undefined;
  const body = header ? rows.slice(1) : rows;
  if (!rows.every((row) => row.every(fitsOnLine))) return recordsMarkdown(header, body);
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const columns = Array.from({ length: rows.reduce((width, row) => Math.max(width, row.length), 0) });
  return [
    line(columns.map((_, index) => (header?.[index] ? cellMarkdown(header[index]) : ""))),
    line(columns.map(() => "---")),
    ...body.map((row) => line(row.map(cellMarkdown))),
  ].join("\n");
}

function cellMarkdown(cell: Container): string {
  return flatMarkdown(cell).replaceAll("|", "\\|").replace(/\n+/g, "<br>");
}

function flatMarkdown(block: Block): string {
  if (block.kind === "code") return `\`${block.code.trim()}\``;
  if (!("children" in block)) return blockMarkdown(block);
  const parts = block.children.map(flatMarkdown).filter(Boolean);
  return (block.kind === "item" ? "- " : "") + parts.join(block.kind === "row" ? "; " : "\n");
}

/** A Markdown table cannot hold code blocks, so each row becomes a run of labelled blocks. */
function recordsMarkdown(header: Container[] | undefined, body: Container[][]): string {
  const titles = (header ?? []).map((cell) => toText(cell.children).replace(/\s+/g, " "));
  const records = body.map((row) =>
    row.flatMap((cell, index) => {
      const content = toMarkdown(cell.children);
      const title = titles[index]?.slice(0, 80);
      const gap = cell.children[0]?.kind === "paragraph" ? " " : "\n\n";
      return content ? [title ? `**${title}:**${gap}${content}` : content] : [];
    }),
  );
  const parts = records.length > 0 ? records.map((cells) => cells.join("\n\n")) : [toMarkdown(header ?? [])];
  return parts.filter(Boolean).join("\n\n---\n\n");
}
