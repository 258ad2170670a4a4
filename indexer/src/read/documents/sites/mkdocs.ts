import type { Dialect } from "../dialect.ts";
import { mapLines } from "../markdown/prose.ts";
import { calloutLabel, dropAttributeLists, labelAlerts, labelContainers } from "./extensions.ts";

const OPENING = /^( *)(?:(?:!!!|\?\?\?\+?) *([\w-]+)[\w -]*|=== +)(?:"(.*)" *)?$/;
const BODY_INDENT = 4;

export const mkdocs: Dialect = {
  prepare: liftIndentedBodies,
  clean: (prose) => dropAttributeLists(labelAlerts(labelContainers(prose.replace(/^\[TOC\]$/gm, "")))),
};

/** The bodies of admonitions and tabs are indented, which plain Markdown would take for code. */
function liftIndentedBodies(body: string): string {
  const indents: number[] = [];
  const lines = mapLines(body, (written, isCode) => {
    const line = written.replace(/^\t+/, (tabs) => " ".repeat(tabs.length * BODY_INDENT));
    const indent = line.search(/\S/);
    if (indent < 0) return written;
    while (!isCode && indents.length > 0 && indent <= indents.at(-1)!) indents.pop();
    const lift = Math.min(indents.length * BODY_INDENT, indent);
    const lifted = lift > 0 ? line.slice(lift) : written;
    const opening = isCode ? null : OPENING.exec(lifted);
    if (!opening) return lifted;
    indents.push(indent);
    return `\n${opening[1]}${calloutLabel(opening[2] ?? "", opening[3])}\n`;
  });
  return lines.join("\n");
}
