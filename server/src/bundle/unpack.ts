import { createHash } from "node:crypto";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Parser, type ReadEntry } from "tar";
import { LISTING_FILE, MAX_TEXT_BYTES, parseListing, refusal, type Listing } from "./listing.ts";

/**
 * Checks a bundle as it streams in, and writes each listed file to `folder` under its base name. The archive's
 * own paths, links and modes never reach the disk. `write` and `finish` throw when the bundle is refused.
 */
export class Unpacker {
  /** Known after the first few kilobytes. */
  listing?: Listing;
  readonly #folder: string;
  readonly #parser = new Parser({ strict: true, zstd: false });
  readonly #awaited = new Map<string, Listing["files"][string]>();
  #descriptor?: number;
  #ended = false;
  #failure?: unknown;

  constructor(folder: string) {
    this.#folder = folder;
    const refuseUnusual = (): void => this.#stop(refusal("it holds something other than plain files"));
    this.#parser
      .on("entry", (entry: ReadEntry) => this.#attempt(() => this.#read(entry)))
      .on("meta", refuseUnusual)
      .on("ignoredEntry", refuseUnusual)
      .on("error", () => this.#stop(this.#unreadable()))
      // The parser would gather whatever follows the archive in memory.
      .on("eof", () => this.#stop());
  }

  write(chunk: Uint8Array): void {
    if (!this.#ended) this.#parser.write(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length));
    if (this.#failure) throw this.#failure;
  }

  finish(): Listing {
    if (!this.listing || !this.#ended) throw this.#unreadable();
    const [absent] = this.#awaited.keys();
    if (absent) throw refusal(`it lacks ${absent}`);
    return this.listing;
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  #read(entry: ReadEntry): void {
    if (entry.type !== "File") throw refusal(`${JSON.stringify(entry.path)} in it is not a plain file`);
    if (this.listing) this.#readFile(entry);
    else this.#readListing(entry);
  }

  #readListing(entry: ReadEntry): void {
    if (entry.path !== LISTING_FILE || entry.size > MAX_TEXT_BYTES) throw this.#unreadable();
    const chunks: Buffer[] = [];
    this.#consume(
      entry,
      (chunk) => chunks.push(chunk),
      () => {
        this.listing = parseListing(Buffer.concat(chunks).toString());
        for (const [path, file] of Object.entries(this.listing.files)) this.#awaited.set(path, file);
      },
    );
  }

  #readFile(entry: ReadEntry): void {
    const listed = this.#awaited.get(entry.path);
    if (!listed) throw refusal(`${JSON.stringify(entry.path)} in it is not listed, or comes twice`);
    if (entry.size !== listed.bytes) throw refusal(`${entry.path} in it does not have the listed size`);
    const descriptor = (this.#descriptor = openSync(join(this.#folder, basename(entry.path)), "wx"));
    const hash = createHash("sha256");
    this.#consume(
      entry,
      (chunk) => {
        hash.update(chunk);
        writeFileSync(descriptor, chunk);
      },
      () => {
        this.close();
        if (hash.digest("hex") !== listed.sha256) throw refusal(`${entry.path} in it has a wrong checksum`);
        this.#awaited.delete(entry.path);
      },
    );
  }

  #consume(entry: ReadEntry, onData: (chunk: Buffer) => void, onEnd: () => void): void {
    entry.on("end", () => this.#attempt(onEnd));
    entry.on("data", (chunk: Buffer) => this.#attempt(() => onData(chunk)));
  }

  /** The parser calls back from inside `write`, and is not made for exceptions. */
  #attempt(step: () => void): void {
    try {
      if (!this.#ended) step();
    } catch (error) {
      this.#stop(error);
    }
  }

  #stop(failure?: unknown): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#failure = failure;
    this.#parser.abort(new Error("Stopped"));
  }

  #unreadable(): Error {
    return refusal(this.listing ? "it is cut short or damaged" : "it is not a file that `sap-docs pack` wrote");
  }
}
