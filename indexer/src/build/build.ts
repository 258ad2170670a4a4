import { copyFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Manifest } from "../../../shared/src/artifact/format.ts";
import { verifyArtifact } from "../../../shared/src/artifact/open.ts";
import { INDEX_FILE, Shelf } from "../../../shared/src/artifact/shelf.ts";
import { messageOf, UserError } from "../../../shared/src/errors.ts";
import { downloadModel } from "../../../shared/src/model/download.ts";
import { hasModel } from "../../../shared/src/model/model.ts";
import type { Variant } from "../../../shared/src/variant.ts";
import { embedAll } from "../embed/embed-all.ts";
import { VectorCache } from "../embed/vector-cache.ts";
import { Fetcher } from "../fetch/fetcher.ts";
import { report, warn } from "../report.ts";
import type { Source } from "../sources/schema.ts";
import { IndexWriter } from "../write/index-writer.ts";
import { gather } from "./gather.ts";
import { PreviousIndex } from "./previous-index.ts";

export interface BuildOptions {
  variant: Variant;
  sources: Source[];
  dataFolder: string;
  modelsFolder: string;
  offline: boolean;
  strict: boolean;
  vectors: "never" | "at once" | "after keywords";
}

/** Call it inside `withDataLock`. Until the last step, the current index is only read. */
export async function build(options: BuildOptions): Promise<void> {
  const shelf = new Shelf(options.dataFolder, options.variant);
  const previous = openPrevious(shelf);
  const hadVectors = Boolean(previous?.manifest.modelFingerprint);
  if (hadVectors && options.vectors === "never") {
    throw new UserError("The current index has vectors, and a keyword-only build never replaces one that has.");
  }
  const modelProblem = options.vectors === "never" ? undefined : provideModel(options);
  const staging = shelf.stage();
  const file = join(staging, INDEX_FILE);
  const writer = new IndexWriter(file);
  try {
    const missing = await indexText(writer, options, previous);
    if (options.vectors === "after keywords" && !previous) {
      writer.seal(options.variant, missing);
      copyFileSync(file, `${file}.keywords`);
      summarise(await shelf.publish(`${file}.keywords`), shelf);
    }
    if (modelProblem) {
      const problem = await addVectors(writer, options, await modelProblem, previous);
      if (problem && (hadVectors || options.strict)) throw new UserError(`${problem} Nothing was published.`);
      if (problem) warn(`${problem} Search will use keywords only.`);
    }
    const manifest = writer.seal(options.variant, missing);
    writer.close();
    previous?.close();
    if (manifest.contentVersion === previous?.manifest.contentVersion) report("Nothing has changed.");
    else await shelf.publish(file);
    summarise(manifest, shelf);
  } finally {
    writer.close();
    rmSync(staging, { recursive: true, force: true });
  }
}

export async function fetchOnly(options: BuildOptions): Promise<void> {
  const fetcher = new Fetcher(options.sources, options.dataFolder, options.offline);
  const outcomes = await Promise.all([
    provideModel(options),
    ...options.sources.map((source) =>
      fetcher.fetch(source).then(
        () => report(`Fetched ${source.id}`),
        (error: unknown) => `${source.id}: ${messageOf(error)}`,
      ),
    ),
  ]);
  const problems = outcomes.filter((outcome) => typeof outcome === "string");
  problems.forEach(warn);
  if (problems.length > (options.strict ? 0 : options.sources.length - 1)) {
    throw new UserError(`${problems.length} of ${outcomes.length} downloads failed.`);
  }
}

function openPrevious(shelf: Shelf): PreviousIndex | undefined {
  const file = shelf.currentFile;
  if (!file) return undefined;
  try {
    verifyArtifact(file);
    return new PreviousIndex(file);
  } catch (error) {
    warn(`Nothing of the current index can be reused. ${messageOf(error)}`);
    return undefined;
  }
}

/** Gives the reason when there is no model. */
async function provideModel({ offline, modelsFolder }: BuildOptions): Promise<string | undefined> {
  if (offline) return hasModel(modelsFolder) ? undefined : "The model is not installed, and this build is offline.";
  return downloadModel(modelsFolder, process.env).then(() => undefined, messageOf);
}

async function indexText(
  writer: IndexWriter,
  options: BuildOptions,
  previous?: PreviousIndex,
): Promise<Manifest["missing"]> {
  const { sources, dataFolder, offline, strict } = options;
  const missing: Manifest["missing"] = [];
  const failed: string[] = [];
  let done = 0;
  report(`Fetching ${sources.length} sources`);
  for await (const gathered of gather(sources, new Fetcher(sources, dataFolder, offline), previous)) {
    done++;
    if ("reason" in gathered) {
      missing.push(gathered);
      failed.push(gathered.id);
      continue;
    }
    const { id, pages, records, stale } = writer.add(gathered);
    if (stale) failed.push(id);
    report(`Indexed ${done} of ${sources.length}: ${id}, ${pages > 0 ? `${pages} pages` : `${records} records`}`);
  }
  if (strict && failed.length > 0)
    throw new UserError(`These sources failed: ${failed.join(", ")}. Nothing was published.`);
  if (missing.length === sources.length)
    throw new UserError("No source could be read, so there is no index to publish.");
  await writer.finishText();
  return missing;
}

/** Gives `modelProblem` back when the model was needed. */
async function addVectors(
  writer: IndexWriter,
  { dataFolder, modelsFolder }: BuildOptions,
  modelProblem: string | undefined,
  previous?: PreviousIndex,
): Promise<string | undefined> {
  const cache = new VectorCache(dataFolder);
  try {
    const reused = previous?.vectors();
    const vectorOf = (key: bigint): Int8Array | undefined => reused?.(key) ?? cache.get(key);
    const wanted = writer.textsToEmbed();
    const fresh = [...wanted].filter(([key]) => !vectorOf(key));
    if (fresh.length > 0 && modelProblem) return modelProblem;
    await embedAll(fresh, modelsFolder, cache);
    writer.addVectors(vectorOf);
    cache.shrink(wanted);
    if (modelProblem) warn(modelProblem);
    return undefined;
  } finally {
    cache.close();
  }
}

function summarise({ contentVersion, modelFingerprint, sources, missing }: Manifest, shelf: Shelf): void {
  const pages = sources.reduce((sum, source) => sum + source.pages, 0);
  const megabytes = Math.ceil(statSync(shelf.currentFile!).size / 1e6);
  const kind = modelFingerprint ? "hybrid" : "keyword";
  report(
    `Index ${contentVersion} is ready for ${kind} search: ${pages} pages of ${sources.length} sources, ${megabytes} MB`,
  );
  const stale = sources.filter((source) => source.stale);
  if (stale.length > 0) warn(`Not updated, earlier content kept: ${stale.map(({ id }) => id).join(", ")}`);
  if (missing.length > 0) warn(`Missing from the index: ${missing.map(({ id }) => id).join(", ")}`);
}
