import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { z } from "zod";
import { FORMAT_VERSION } from "../../../shared/src/artifact/format.ts";
import { INDEX_FILE } from "../../../shared/src/artifact/shelf.ts";
import { UserError } from "../../../shared/src/errors.ts";
import { MODEL_FILES, MODEL_FINGERPRINT, MODEL_NAME } from "../../../shared/src/model/model.ts";
import { VARIANTS } from "../../../shared/src/variant.ts";

/** A bundle is a gzipped tar archive. The listing comes first, so that a download can stop after it. */
export const LISTING_FILE = "manifest.json";
export const LICENCES_FILE = "LICENSES.md";
export const BUNDLE_FORMAT = 1;
export const MAX_TEXT_BYTES = 2 ** 20;
export const MAX_BUNDLE_BYTES = 4 * 2 ** 30;

export const modelEntry = (file: string): string => `models/${MODEL_NAME}/${file}`;

const formatsSchema = z.object({ bundleFormat: z.int(), indexFormat: z.int() });
const listingSchema = formatsSchema.extend({
  public: z.boolean(),
  /** A copy of the manifest inside the index. */
  index: z.looseObject({
    contentVersion: z.string().regex(/^[0-9a-f]{16}$/),
    builtAt: z.iso.datetime(),
    variant: z.enum(VARIANTS),
    modelFingerprint: z.string().nullable(),
    sources: z.array(z.looseObject({ id: z.string().regex(/^[\w-]+$/) })),
    missing: z.array(z.looseObject({ id: z.string().regex(/^[\w-]+$/) })),
  }),
  files: z.record(z.string(), z.object({ bytes: z.int().min(0), sha256: z.hash("sha256") })),
});

export type Listing = z.output<typeof listingSchema>;

export function refusal(reason: string): UserError {
  return new UserError(`The bundle is refused: ${reason}. Nothing was changed.`);
}

/** Accepts only the files that `pack` writes, and only the model that this release pins: a model is a program. */
export function parseListing(text: string): Listing {
  const json = parseJson(text);
  const formats = formatsSchema.safeParse(json).data;
  if (formats && (formats.bundleFormat > BUNDLE_FORMAT || formats.indexFormat > FORMAT_VERSION)) {
    throw refusal("it has a newer format than this release reads; upgrade sap-docs");
  }
  const listing = listingSchema.safeParse(json).data;
  if (!listing) throw refusal(`its ${LISTING_FILE} is malformed`);

  const { modelFingerprint } = listing.index;
  const model = modelFingerprint ? Object.entries(MODEL_FILES) : [];
  const expected = [LICENCES_FILE, INDEX_FILE, ...model.map(([file]) => modelEntry(file))];
  if (modelFingerprint && modelFingerprint !== MODEL_FINGERPRINT) {
    throw refusal("it was embedded by another model; use the release of sap-docs that packed it");
  }
  if (JSON.stringify(Object.keys(listing.files).toSorted()) !== JSON.stringify(expected.toSorted())) {
    throw refusal(`it must list exactly ${expected.join(", ")}`);
  }
  if (model.some(([file, checksum]) => listing.files[modelEntry(file)]!.sha256 !== checksum)) {
    throw refusal(`its model is not the published ${MODEL_NAME}`);
  }
  if (unpackedBytes(listing) > MAX_BUNDLE_BYTES) throw refusal("it unpacks to more than the limit of 4 GiB");
  if (listing.files[LICENCES_FILE]!.bytes > MAX_TEXT_BYTES) throw refusal(`its ${LICENCES_FILE} is over 1 MiB`);
  return listing;
}

export function unpackedBytes(listing: Listing): number {
  return Object.values(listing.files).reduce((sum, { bytes }) => sum + bytes, 0);
}

export async function checksumOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 })) hash.update(chunk as Buffer);
  return hash.digest("hex");
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
