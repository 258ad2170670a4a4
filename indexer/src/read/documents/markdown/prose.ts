const FENCE = /^[\s>]*(?:(?:[-*+]|\d+\.) +)?(`{3,}(?!.*`)|~{3,})/;
const CODE_SPAN = /(?<!`)``[^\n]{1,400}?``|`[^`\n]+`/g;

/** Calls `visit` with each line and whether it belongs to a fenced code block, fences included. */
export function mapLines<Result>(markdown: string, visit: (line: string, isCode: boolean) => Result): Result[] {
  let fence = "";
  return markdown.split("\n").map((line) => {
    const found = FENCE.exec(line.slice(0, 400))?.[1];
    const wasOpen = fence !== "";
    if (!wasOpen) fence = found ?? "";
    else if (found?.startsWith(fence) && line.trimEnd().endsWith(found)) fence = "";
    return visit(line, wasOpen || fence !== "");
  });
}

/** Applies `rewrite` to a document in which code and heading lines are hidden behind placeholders. */
export function rewriteProse(markdown: string, rewrite: (prose: string) => string): string {
  const hidden: string[] = [];
  const hide = (text: string): string => `\uFDD0${hidden.push(text) - 1}\uFDD1`;
  const lines = mapLines(markdown.replace(/[\uFDD0\uFDD1]/g, ""), (line, isCode) =>
    isCode || /^#{1,6} /.test(line) ? hide(line) : line.replace(CODE_SPAN, hide),
  );
  return rewrite(lines.join("\n")).replace(/\uFDD0(\d+)\uFDD1/g, (_, index: string) => hidden[Number(index)]!);
}
