import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { parentPort } from "node:worker_threads";
import { messageOf } from "../../../shared/src/errors.ts";
import type { Checkout } from "../fetch/checkout.ts";
import type { Source } from "../sources/schema.ts";
import { loadReader } from "./dialects.ts";
import { liesInside, readerInput } from "./reader-input.ts";
import type { SourceContent } from "./reader.ts";

export interface ReadJob {
  source: Source;
  checkout: Checkout;
}

export type ReadResult = { warnings: string[] } & ({ content: SourceContent; date: string } | { failure: string });

async function read(
  { source, checkout }: ReadJob,
  warn: (message: string) => void,
): Promise<{ content: SourceContent; date: string }> {
  const folder = join(checkout.root, source.folder);
  if (!existsSync(folder)) {
    warn(`there is no folder ${folder}`);
    throw new Error("its folder does not exist");
  }
  if (!liesInside(checkout.root, source.folder)) {
    throw new Error("its folder is a link that leads out of the origin");
  }
  const input = readerInput(source, folder, checkout.revision, warn);
  if (input.files.length === 0) throw new Error(`no file matches ${source.files.join(", ")}`);
  const content = await (await loadReader(source.dialect))(input);
  if (content.pages.length + content.records.length === 0) throw new Error("none of its files holds anything to index");
  const newest = (): number =>
    input.files.reduce((time, file) => Math.max(time, statSync(join(folder, file)).mtimeMs), 0);
  return { content, date: checkout.date || new Date(newest()).toISOString().slice(0, 10) };
}

parentPort!.on("message", async (job: ReadJob) => {
  const warnings: string[] = [];
  const outcome = await read(job, (message) => warnings.push(message)).catch((error: unknown) => ({
    failure: messageOf(error),
  }));
  parentPort!.postMessage({ warnings, ...outcome } satisfies ReadResult);
});
