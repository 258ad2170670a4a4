import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { loadReader } from "../src/read/dialects.ts";
import { readerInput } from "../src/read/reader-input.ts";
import { sourceSchema } from "../src/sources/schema.ts";

/** Writes `files` to a folder and reads it as the source that `entry` declares. */
export async function readFiles(files, entry = {}, arrange = (_folder) => {}) {
  const source = sourceSchema.parse({ id: "docs", origin: { git: "https://github.com/acme/docs.git" }, ...entry });
  const folder = mkdtempSync(join(tmpdir(), "sap-docs-read-"));
  try {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), content);
    }
    arrange(folder);
    const warnings = [];
    const read = await loadReader(source.dialect);
    const { pages } = await read(readerInput(source, folder, "c0ffee", (message) => warnings.push(message)));
    return { pages, warnings, page: (path) => pages.find((page) => page.path === path) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function readPage(text, entry = {}) {
  return (await readFiles({ "page.md": text }, entry)).pages[0];
}

export const lines = (...parts) => parts.join("\n");
export const blocks = (...parts) => parts.join("\n\n");
