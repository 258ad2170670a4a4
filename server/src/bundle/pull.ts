import { createHash } from "node:crypto";
import { readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Manifest } from "../../../shared/src/artifact/format.ts";
import { withDataLock } from "../../../shared/src/artifact/lock.ts";
import { verifyArtifact } from "../../../shared/src/artifact/open.ts";
import { INDEX_FILE, Shelf } from "../../../shared/src/artifact/shelf.ts";
import { UserError } from "../../../shared/src/errors.ts";
import type { Context } from "../context.ts";
import type { Settings } from "../settings/settings.ts";
import { LICENCES_FILE, MAX_BUNDLE_BYTES, refusal, unpackedBytes, type Listing } from "./listing.ts";
import { installModel, wantedModelFiles } from "./model-files.ts";
import { dropReceipt, locationKey, readReceipt, writeReceipt } from "./receipt.ts";
import { describeIndex, megabytes, reportPull, reportUnchanged } from "./report.ts";
import { startTransfer } from "./transfer.ts";
import { tryIndex } from "./try-index.ts";
import { Unpacker } from "./unpack.ts";

export interface PullOptions {
  sha256?: string;
  force?: boolean;
}

/** Gives the report to print. */
export function pull(context: Context, location: string, { sha256, force }: PullOptions): Promise<string> {
  if (sha256 !== undefined && !/^[0-9a-f]{64}$/i.test(sha256)) {
    throw new UserError("--sha256 takes 64 hexadecimal digits.");
  }
  const { settings } = context;
  return withShelf(context, async (shelf) => {
    const current = await workingIndex(shelf, settings);
    // A checksum speaks of the whole file, so that is read whatever was pulled before.
    const mayKeep = current && !force && !sha256;
    const receipt = mayKeep ? readReceipt(shelf) : undefined;
    const key = locationKey(location);
    const knownTag = receipt?.location === key ? receipt.entityTag : undefined;
    const folder = shelf.stage();
    try {
      const transfer = await startTransfer(context, location, knownTag);
      if (!transfer.chunks) return reportUnchanged(receipt!.contentVersion, current!);
      const held = mayKeep ? [current.contentVersion, receipt?.contentVersion] : [];
      const isWanted = (listing: Listing): boolean => !held.includes(listing.index.contentVersion);
      const listing = await receive(transfer.chunks, folder, sha256, (early) => {
        if (isWanted(early)) checkFit(early, settings, folder);
        return isWanted(early);
      });
      const { contentVersion } = listing.index;
      const installed = isWanted(listing) ? await install(listing, folder, shelf, context) : undefined;
      await writeReceipt(shelf, { location: key, entityTag: transfer.entityTag, contentVersion });
      return installed ? reportPull(installed, current, settings) : reportUnchanged(contentVersion, current!);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
}

export function rollBack(context: Context): Promise<string> {
  return withShelf(context, async (shelf) => {
    const manifest = await shelf.rollBack();
    dropReceipt(shelf);
    return `Went back to ${describeIndex(manifest)}. Another \`sap-docs rollback\` undoes this.`;
  });
}

function withShelf({ settings, log }: Context, work: (shelf: Shelf) => Promise<string>): Promise<string> {
  return withDataLock(
    settings.dataFolder,
    () => log.info("Waiting for another build or pull to finish"),
    () => work(new Shelf(settings.dataFolder, settings.variant)),
  );
}

/** Nothing when the current index or its model is absent or damaged, so that a pull repairs them. */
async function workingIndex({ currentFile }: Shelf, { modelsFolder }: Settings): Promise<Manifest | undefined> {
  if (!currentFile) return undefined;
  try {
    const manifest = verifyArtifact(currentFile);
    return manifest.modelFingerprint && (await wantedModelFiles(modelsFolder)).length > 0 ? undefined : manifest;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** Unpacks into `folder`, or stops after the listing when `proceed` says so. */
async function receive(
  chunks: AsyncIterable<Uint8Array>,
  folder: string,
  sha256: string | undefined,
  proceed: (listing: Listing) => boolean,
): Promise<Listing> {
  const unpacker = new Unpacker(folder);
  const hash = sha256 ? createHash("sha256") : undefined;
  let received = 0;
  try {
    for await (const chunk of chunks) {
      if ((received += chunk.length) > MAX_BUNDLE_BYTES) throw refusal("it is larger than the limit of 4 GiB");
      hash?.update(chunk);
      const listedBefore = unpacker.listing;
      unpacker.write(chunk);
      if (unpacker.listing && !listedBefore && !proceed(unpacker.listing)) return unpacker.listing;
    }
    const actual = hash?.digest("hex");
    if (actual !== sha256?.toLowerCase()) throw refusal(`its checksum is ${actual}, not the one given`);
    return unpacker.finish();
  } finally {
    unpacker.close();
  }
}

function checkFit(listing: Listing, { variant }: Settings, folder: string): void {
  if (listing.index.variant === "abap" && variant !== "abap") {
    throw refusal("it holds only the abap variant; set MCP_VARIANT=abap, or pull the full bundle");
  }
  const { bavail, bsize } = statfsSync(folder);
  const [needed, free] = [unpackedBytes(listing), bavail * bsize];
  if (needed > free) throw refusal(`it needs ${megabytes(needed)}, and the data folder has ${megabytes(free)} free`);
}

async function install(listing: Listing, folder: string, shelf: Shelf, { settings }: Context): Promise<Manifest> {
  const file = join(folder, INDEX_FILE);
  if (!isDeepStrictEqual(tryIndex(file, settings.variant), listing.index)) {
    throw refusal("its index is not the one that it lists");
  }
  // First, so that a running server finds the model as soon as it finds the index.
  if (listing.index.modelFingerprint) await installModel(folder, settings.modelsFolder);
  const licences = readFileSync(join(folder, LICENCES_FILE));
  const manifest = await shelf.publish(file);
  writeFileSync(join(dirname(shelf.currentFile!), LICENCES_FILE), licences);
  return manifest;
}
