import { symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readFiles, readPage } from "../../test/read-files.ts";

test("a byte order mark and Windows line ends change nothing", async () => {
  const text = "---\ntitle: Naming\n---\n\n## Rules\n\n```abap\nDATA x.\n```\n";
  expect(await readPage(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(await readPage(text));
});

test("a file that is not UTF-8 is reported and the others are read", async () => {
  const { pages, warnings } = await readFiles({ "a.md": Buffer.from("Größe", "latin1"), "B.MD": "Fine." });
  expect(pages.map(({ path }) => path)).toEqual(["B"]);
  expect(warnings).toEqual([expect.stringMatching(/^a\.md was skipped: .*utf-8/)]);
});

test("links to files and folders are not followed", async () => {
  const outside = fileURLToPath(import.meta.url);
  const { pages } = await readFiles({ "own.md": "Own." }, { files: ["**/*", "linked/*", "file.md"] }, (folder) => {
    symlinkSync(outside, join(folder, "file.md"));
    symlinkSync(dirname(outside), join(folder, "linked"));
  });
  expect(pages.map(({ path }) => path)).toEqual(["own"]);
});
