import { createReadStream, createWriteStream, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { Header } from "tar";
import { FORMAT_VERSION, type Manifest } from "../../../shared/src/artifact/format.ts";
import { verifyArtifact } from "../../../shared/src/artifact/open.ts";
import { INDEX_FILE, Shelf } from "../../../shared/src/artifact/shelf.ts";
import { UserError } from "../../../shared/src/errors.ts";
import { expandPath } from "../../../shared/src/locations.ts";
import { MODEL_FILES, modelFile } from "../../../shared/src/model/model.ts";
import type { Settings } from "../settings/settings.ts";
import { renderLicences } from "./licences.ts";
import { BUNDLE_FORMAT, checksumOf, LICENCES_FILE, LISTING_FILE, modelEntry, type Listing } from "./listing.ts";
import { wantedModelFiles } from "./model-files.ts";
import { isPrivate, writePublicIndex } from "./public-index.ts";
import { describeIndex, idsOf, megabytes } from "./report.ts";

const BLOCK_BYTES = 512;
const CHUNK_BYTES = 2 ** 20;

/** A name in the archive, and the file that it is read from. */
type Entry = [name: string, file: string];

/** Writes the bundle and its checksum file, and gives the report to print. */
export async function pack(settings: Settings, file: string | undefined, isPublic: boolean): Promise<string> {
  const target = expandPath(file ?? `${settings.variant}.tar.gz`);
  if (!/\.(tar\.gz|tgz)$/i.test(target)) throw new UserError("The name of a bundle must end in .tar.gz.");
  const current = settings.indexFile ?? new Shelf(settings.dataFolder, settings.variant).currentFile;
  if (!current)
    throw new UserError(`There is no ${settings.variant} index to pack. Build one with \`sap-docs index\`.`);

  mkdirSync(dirname(target), { recursive: true });
  const scratch = mkdtempSync(`${target}.partial-`);
  const interrupted = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interrupted.abort());
  try {
    const indexFile = isPublic ? join(scratch, INDEX_FILE) : current;
    if (isPublic) await writePublicIndex(current, indexFile);
    const manifest = verifyArtifact(indexFile);
    const restricted = manifest.sources.filter(isPrivate);

    writeFileSync(join(scratch, LICENCES_FILE), renderLicences(manifest));
    const entries: Entry[] = [
      [LICENCES_FILE, join(scratch, LICENCES_FILE)],
      ...(manifest.modelFingerprint ? await modelEntries(settings.modelsFolder) : []),
      [INDEX_FILE, indexFile],
    ];
    writeFileSync(join(scratch, LISTING_FILE), await renderListing(manifest, entries, isPublic));
    const archive = join(scratch, basename(target));
    await pipeline(
      tarBlocks([[LISTING_FILE, join(scratch, LISTING_FILE)], ...entries], new Date(manifest.builtAt)),
      createGzip({ chunkSize: CHUNK_BYTES }),
      createWriteStream(archive),
      { signal: interrupted.signal },
    );
    const checksum = await checksumOf(archive);
    renameSync(archive, target);
    writeFileSync(`${target}.sha256`, `${checksum}  ${basename(target)}\n`);
    return [
      `Packed ${describeIndex(manifest)} into ${target} (${megabytes(statSync(target).size)}).`,
      `SHA-256: ${checksum}`,
      ...manifest.missing.map(({ id, reason }) => `Left out ${id}: ${reason}`),
      restricted.length > 0 ? `Not for publication: it holds ${idsOf(restricted)}. --public leaves them out.` : "",
    ].join("\n");
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function modelEntries(modelsFolder: string): Promise<Entry[]> {
  const [wanted] = await wantedModelFiles(modelsFolder);
  if (wanted) throw new UserError(`The model's ${wanted} is absent or damaged; \`sap-docs index\` downloads it.`);
  return Object.keys(MODEL_FILES).map((file) => [modelEntry(file), modelFile(modelsFolder, file)]);
}

async function renderListing(index: Manifest, entries: Entry[], isPublic: boolean): Promise<string> {
  const files: Listing["files"] = {};
  for (const [name, file] of entries) files[name] = { bytes: statSync(file).size, sha256: await checksumOf(file) };
  const listing = { bundleFormat: BUNDLE_FORMAT, indexFormat: FORMAT_VERSION, public: isPublic, files, index };
  return `${JSON.stringify(listing, null, 2)}\n`;
}

/** The headers name no owner and no local time, so one index always gives the same bytes. */
async function* tarBlocks(entries: Entry[], mtime: Date): AsyncIterable<Buffer> {
  for (const [path, file] of entries) {
    const { size } = statSync(file);
    const header = new Header({ path, size, mtime, type: "File", mode: 0o644, uid: 0, gid: 0 });
    header.encode();
    yield header.block!;
    yield* createReadStream(file, { highWaterMark: CHUNK_BYTES });
    yield Buffer.alloc((BLOCK_BYTES - (size % BLOCK_BYTES)) % BLOCK_BYTES);
  }
  yield Buffer.alloc(2 * BLOCK_BYTES);
}
