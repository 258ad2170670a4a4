import type { Rule } from "turndown";
import { backticksAround } from "../../../shared/src/text/backticks.ts";

/** The little that the rules need of a DOM element. */
interface Element {
  nodeName: string;
  textContent: string;
  parentNode: Element | null;
  firstElementChild: Element | null;
  nextElementSibling: Element | null;
  getAttribute(name: string): string | null;
  querySelector(selector: string): Element | null | undefined;
}

const MAX_COLUMN_SPAN = 30;

/** The converter's own rule needs a `<code>` inside the `<pre>`, which these sites often leave out. */
export const codeBlockRule: Rule = {
  filter: "pre",
  replacement(_content, node) {
    const pre = node as unknown as Element;
    const classes = `${pre.getAttribute("class")} ${pre.firstElementChild?.getAttribute("class")}`;
    const language = /\blang(?:uage)?-([\w+#-]+)/.exec(classes)?.[1] ?? "";
    const code = pre.textContent.trimEnd();
    const fence = backticksAround(code, 3);
    return `\n\n${fence}${language}\n${code}\n${fence}\n\n`;
  },
};

const cellMarkdown = new WeakMap<object, string>();

/** Unlike those of the GFM plug-in, these cope with spans, with no header row and with blocks inside cells. */
export const tableRules: Record<string, Rule> = {
  cell: {
    filter: ["th", "td"],
    replacement: (content, cell) => (cellMarkdown.set(cell, content.trim()), ""),
  },
  table: {
    filter: "table",
    replacement(caption, node) {
      const table = node as unknown as Element;
      const rows = rowsOf(table);
      const grid = gridOf(rows);
      const headed = rows[0]?.parentNode?.nodeName === "THEAD" || rows[0]?.firstElementChild?.nodeName === "TH";
      const header = (headed && grid.length > 1 && grid.shift()) || [];
      const render = table.querySelector("pre, table") ? asBlocks : asPipeTable;
      return `\n\n${caption.trim()}\n\n${render(header, grid)}\n\n`;
    },
  },
};

function childrenOf(parent: Element): Element[] {
  const children = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) children.push(child);
  return children;
}

function rowsOf(table: Element): Element[] {
  return childrenOf(table)
    .flatMap(childrenOf)
    .filter((row) => row.nodeName === "TR");
}

/** A cell that spans leaves empty ones, so that every value stays under its heading. */
function gridOf(rows: Element[]): string[][] {
  const coveredUntil: number[] = [];
  return rows.map((row, index) => {
    const cells: string[] = [];
    for (const cell of childrenOf(row)) {
      while ((coveredUntil[cells.length] ?? 0) > index) cells.push("");
      const columns = Math.min(MAX_COLUMN_SPAN, Math.max(1, Number(cell.getAttribute("colspan")) || 1));
      for (let column = 0; column < columns; column++) {
        if (cells.length < MAX_COLUMN_SPAN) coveredUntil[cells.length] = index + Number(cell.getAttribute("rowspan"));
        cells.push(column === 0 ? (cellMarkdown.get(cell) ?? "") : "");
      }
    }
    return cells;
  });
}

function asPipeTable(header: string[], rows: string[][]): string {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), header.length);
  if (width === 0) return "";
  const headings = Array.from({ length: width }, (_, column) => header[column] ?? "");
  const oneLine = (cell: string): string => cell.replaceAll("|", "\\|").replace(/\s+/g, " ");
  return [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.map(oneLine).join(" | ")} |`).join("\n");
}

/** A pipe table cannot hold line breaks, which code needs. */
function asBlocks(header: string[], rows: string[][]): string {
  const labelled = (cell: string, column: number): string =>
    cell && header[column] ? `**${header[column].slice(0, 80)}**\n\n${cell}` : cell;
  return rows.map((row) => row.map(labelled).filter(Boolean).join("\n\n")).join("\n\n---\n\n");
}
