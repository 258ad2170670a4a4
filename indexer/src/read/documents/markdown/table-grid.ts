import type { Container } from "./blocks.ts";

const MAX_SPANNED_COLUMNS = 30;
const MAX_REPEATED_LENGTH = 120;
const EMPTY: Container = { kind: "cell", children: [] };

/** The rows of a table with spans resolved. A short cell that spans rows is repeated, so each row reads alone. */
export function gridOf(table: Container): Container[][] {
  const spanning: { cell: Container; lastRow: number }[] = [];
  const rows = (table.children as Container[]).filter((row) => row.children.length > 0);
  return rows.map((row, rowIndex) => {
    const cells: Container[] = [];
    const fillSpanned = (): void => {
      while ((spanning[cells.length]?.lastRow ?? -1) >= rowIndex) cells.push(spanning[cells.length]!.cell);
    };
    for (const cell of row.children as Container[]) {
      fillSpanned();
      const end = Math.max(cells.length + 1, Math.min(cells.length + (cell.columnSpan ?? 1), MAX_SPANNED_COLUMNS));
      for (let part = cell; cells.length < end; part = EMPTY) {
        if ((cell.rowSpan ?? 1) > 1 && cells.length < MAX_SPANNED_COLUMNS) {
          spanning[cells.length] = { cell: isShort(part) ? part : EMPTY, lastRow: rowIndex + cell.rowSpan! - 1 };
        }
        cells.push(part);
      }
    }
    fillSpanned();
    return cells;
  });
}

function isShort({ children: [first, second] }: Container): boolean {
  return !second && first?.kind === "paragraph" && first.markdown.length <= MAX_REPEATED_LENGTH;
}
