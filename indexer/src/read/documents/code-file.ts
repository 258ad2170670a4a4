import { posix } from "node:path";
import type { Block } from "./markdown/blocks.ts";

const LANGUAGES: Record<string, string> = { yml: "yaml", txt: "", asddls: "cds", asddlxs: "cds", asbdef: "cds" };

export function codeBlocks(text: string, file: string): Block[] {
  if (text.includes("\0")) throw new Error("it is not text");
  const extension = posix.extname(file).slice(1).toLowerCase();
  const code = text.trimEnd();
  return code ? [{ kind: "code", language: LANGUAGES[extension] ?? extension, code }] : [];
}
