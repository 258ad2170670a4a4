import { createRequire } from "node:module";
import type TypeScript from "typescript";

// An `import` would first scan all 9 MB of the compiler for the names of its exports.
export const ts: typeof TypeScript = createRequire(import.meta.url)("typescript");

export function parseScript(file: string, text: string): TypeScript.SourceFile {
  return ts.createSourceFile(file, text, {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
}

/** The documentation comment before `node`, without its stars. */
export function commentOf(node: TypeScript.Node, { text }: TypeScript.SourceFile): string {
  const range = ts.getLeadingCommentRanges(text, node.pos)?.findLast(({ pos }) => text.startsWith("/**", pos));
  if (!range) return "";
  return text
    .slice(range.pos + 3, range.end - 2)
    .replace(/^ *\* ?/gm, "")
    .trim();
}
