import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { globSync } from "tinyglobby";
import { messageOf } from "../../../shared/src/errors.ts";
import type { Source } from "../sources/schema.ts";
import type { ReaderInput } from "./reader.ts";

const MAX_FILE_BYTES = 64 * 1024 * 1024;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Selects the files of `source` in `folder`. Links are not followed, so none leads out of the source. */
export function readerInput(
  source: Source,
  folder: string,
  revision: string,
  warn: (message: string) => void,
): ReaderInput {
  // The search starts at a glob's fixed beginning, even where that is a link.

  const verdicts = new Map<string, boolean>();
  const isInside = (subfolder: string): boolean => {
    if (!verdicts.has(subfolder)) verdicts.set(subfolder, liesInside(folder, subfolder));
    return verdicts.get(subfolder)!;
  };
  const files = globSync(source.files, {
    cwd: folder,
    ignore: ["**/node_modules/**", ...source.exclude],
    followSymbolicLinks: false,
    caseSensitiveMatch: false,
    expandDirectories: false,
  })
    .filter((file) => !file.startsWith("../") && isInside(dirname(file)))
    .sort();
  const parseEach: ReaderInput["parseEach"] = (selected, parse) =>
    selected.flatMap((file) => {
      try {
        return [parse(readText(join(folder, file)), file)];
      } catch (error) {
        warn(`${file} was skipped: ${messageOf(error)}`);
        return [];
      }
    });
  return { source, revision, folder, files, parseEach };
}

/** Whether `subfolder` is still in `root` once links are followed. */
export function liesInside(root: string, subfolder: string): boolean {
  return join(realpathSync(join(root, subfolder)), sep).startsWith(join(realpathSync(root), sep));
}

function readText(path: string): string {
  if (statSync(path).size > MAX_FILE_BYTES) throw new Error("it is larger than 64 MB");
  return utf8.decode(readFileSync(path)).replace(/\r\n?/g, "\n");
}
