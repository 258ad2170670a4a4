import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { UserError } from "../../../shared/src/errors.ts";
import { MODEL_FILES, MODEL_FINGERPRINT } from "../../../shared/src/model/model.ts";
import { modelEntry } from "../../src/bundle/listing.ts";
import { Unpacker } from "../../src/bundle/unpack.ts";
import { runCli, scratchFolder } from "../harness.ts";
import { alteredIndex, archiveOf, bundleOf, entriesOf, forge, LOCKS, newMachine, saved, sha256 } from "./fixtures.ts";
import { snapshot, succeed, tarOf, THEMES, type Entry } from "./fixtures.ts";

const machine = newMachine();
const body = Buffer.from("text");
let good: Entry[];
let before: string[];

beforeAll(async () => {
  await succeed(["pull", await bundleOf({ "locks.md": LOCKS })], machine);
  before = snapshot(machine.SAP_DOCS_DATA);
  good = entriesOf(await bundleOf({ "themes.md": THEMES }));
});

function unpack(bytes: Buffer, chunkBytes = 65_536) {
  const folder = scratchFolder();
  const unpacker = new Unpacker(folder);
  try {
    for (let at = 0; at < bytes.length; at += chunkBytes) unpacker.write(bytes.subarray(at, at + chunkBytes));
    unpacker.finish();
  } finally {
    unpacker.close();
  }
  return snapshot(folder);
}

const listed = (change: (listing: any) => void) => archiveOf(forge(good, change));
const withIndex = (index: Buffer) => archiveOf(forge(good, () => {}, { "docs.sqlite": index }));
const inPlaceOfIndex = (entry: Entry) => archiveOf([...good.slice(0, -1), entry]);
const link = { path: "docs.sqlite", body: Buffer.alloc(0), linkpath: "LICENSES.md" };

function withOwnModel(listing: any) {
  listing.index.modelFingerprint = MODEL_FINGERPRINT;
  for (const file of Object.keys(MODEL_FILES)) listing.files[modelEntry(file)] = { bytes: 4, sha256: sha256(body) };
}

test.each<[string, string, () => Buffer]>([
  ["an empty file", "not a file that `sap-docs pack` wrote", () => Buffer.alloc(0)],
  ["a login page", "not a file that", () => Buffer.from("<html>Sign in</html>".repeat(100))],
  ["another archive", "not a file that", () => archiveOf([{ path: "README", body }])],
  ["a huge listing", "not a file that", () => archiveOf([{ path: "manifest.json", body, size: 2 ** 30 }])],
  ["a listing that is no JSON", "malformed", () => archiveOf([{ path: "manifest.json", body }])],
  ["a version that is a path", "malformed", () => listed((it) => (it.index.contentVersion = "../up"))],
  ["a newer bundle", "upgrade sap-docs", () => listed((it) => Object.assign(it, { bundleFormat: 2, files: 0 }))],
  ["a newer index", "upgrade sap-docs", () => listed((it) => (it.indexFormat = 99))],
  ["other vectors", "another model", () => listed((it) => (it.index.modelFingerprint = "other"))],
  ["a model of its own", "not the published", () => listed(withOwnModel)],
  ["a listed path outside", "must list exactly", () => listed((it) => (it.files["../up"] = it.files["docs.sqlite"]))],
  ["a huge index", "limit of 4 GiB", () => listed((it) => (it.files["docs.sqlite"].bytes = 2 ** 40))],
  ["a path outside", "not listed", () => inPlaceOfIndex({ path: "../docs.sqlite", body })],
  ["a file twice", "comes twice", () => archiveOf([...good, good.at(-1)!])],
  ["a symbolic link", "not a plain file", () => inPlaceOfIndex({ ...link, type: "SymbolicLink" })],
  ["a hard link", "not a plain file", () => inPlaceOfIndex({ ...link, type: "Link" })],
  ["a renaming header", "plain files", () => inPlaceOfIndex({ path: "x", body, type: "NextFileHasLongPath" })],
  ["more than is listed", "listed size", () => listed((it) => (it.files["docs.sqlite"].bytes = 1))],
  ["no index", "lacks docs.sqlite", () => archiveOf(good.slice(0, -1))],
  ["half a file", "cut short", () => archiveOf(good).subarray(0, -400)],
])("refuses %s", (_name, message, bytes) => {
  expect(() => unpack(bytes())).toThrow(message);
});

test.each<[string, string, () => Buffer, string[]?]>([
  ["a wrong checksum inside", "wrong checksum", () => listed((it) => (it.files["docs.sqlite"].sha256 = sha256(body)))],
  ["a wrong checksum outside", "not the one given", () => archiveOf(good), ["--sha256", sha256(body)]],
  ["an index that is no database", "foreign", () => withIndex(Buffer.alloc(8192, "x"))],
  ["an index newer than listed", "newer", () => withIndex(alteredIndex(good, "PRAGMA user_version = 99"))],
  ["an index without pages", "is damaged", () => withIndex(alteredIndex(good, "DELETE FROM pages"))],
  ["an index that cannot be searched", "cannot be served", () => withIndex(alteredIndex(good, "DROP TABLE postings"))],
  ["another index than listed", "not the one that it lists", () => listed((it) => (it.index.sources = []))],
])("pull changes nothing for %s", async (_name, message, bytes, options = []) => {
  const result = await runCli(["pull", saved(bytes()), ...options], machine);
  expect(result).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
  expect(snapshot(machine.SAP_DOCS_DATA)).toEqual(before);
});

test("reads a bundle that a browser has decompressed, and does not inflate what follows the archive", () => {
  const expected = unpack(archiveOf(good));
  expect(unpack(tarOf(good))).toEqual(expected);
  const padding = Array(2000).fill(gzipSync(Buffer.alloc(2 ** 24)));
  expect(unpack(Buffer.concat([archiveOf(good), ...padding]))).toEqual(expected);
});

test("whatever byte is damaged, and however the stream is cut up, the files are right or refused", () => {
  const archive = archiveOf(good);
  const expected = unpack(archive);
  const damage = [fc.nat(archive.length - 1), fc.nat(255), fc.integer({ min: 7, max: 9000 })] as const;
  fc.assert(
    fc.property(...damage, (at, byte, chunkBytes) => {
      const damaged = Buffer.from(archive).fill(byte, at, at + 1);
      expect(outcomeOf(() => unpack(damaged, chunkBytes))).toBeOneOf([expected, expect.any(UserError)]);
    }),
    { seed: 8, numRuns: 200 },
  );
});

function outcomeOf(work: () => unknown) {
  try {
    return work();
  } catch (error) {
    return error;
  }
}
