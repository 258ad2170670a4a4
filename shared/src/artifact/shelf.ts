import { closeSync, existsSync, fsyncSync, mkdirSync, mkdtempSync, openSync } from "node:fs";
import { readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.ts";
import type { Variant } from "../variant.ts";
import type { Manifest } from "./format.ts";
import { verifyArtifact } from "./open.ts";

export const INDEX_FILE = "docs.sqlite";
const POINTER_FILE = "current.json";
const VERSION = /^[0-9a-f]{16}$/;

interface Pointer {
  current?: string;
  previous?: string;
}

/**
 * The indexes of one variant: `<data folder>/<variant>/<content version>/docs.sqlite`. A file is never changed
 * once it is there, and publishing only replaces `current.json`, so a reader always finds a whole index.
 */
export class Shelf {
  readonly folder: string;

  constructor(dataFolder: string, variant: Variant) {
    this.folder = join(dataFolder, variant);
  }

  get currentFile(): string | undefined {
    const { current } = this.#pointer();
    return current && this.#fileOf(current);
  }

  /** An empty folder on the same disk to write into, which the caller removes. Call it inside `withDataLock`. */
  stage(): string {
    mkdirSync(this.folder, { recursive: true });
    this.#remove((name) => name.startsWith("staging-"));
    return mkdtempSync(join(this.folder, "staging-"));
  }

  /** Verifies `file`, moves it in and makes it current. Call it inside `withDataLock`. */
  async publish(file: string): Promise<Manifest> {
    const manifest = verifyArtifact(file);
    const version = manifest.contentVersion;
    if (!VERSION.test(version)) throw new UserError("The index has a malformed content version.");
    const descriptor = openSync(file, "r+");
    fsyncSync(descriptor);
    closeSync(descriptor);
    mkdirSync(join(this.folder, version), { recursive: true });
    renameSync(file, this.#fileOf(version));
    const { current, previous } = this.#pointer();
    const pointer = { current: version, previous: current === version ? previous : current };
    await this.#point(pointer);
    this.#remove((name) => VERSION.test(name) && !Object.values(pointer).includes(name));
    return manifest;
  }

  /** Swaps the current index and the one before it. Call it inside `withDataLock`. */
  async rollBack(): Promise<Manifest> {
    const { current, previous } = this.#pointer();
    if (!previous) throw new UserError("There is no previous index to go back to.");
    const manifest = verifyArtifact(this.#fileOf(previous));
    await this.#point({ current: previous, previous: current });
    return manifest;
  }

  #fileOf(version: string): string {
    return join(this.folder, version, INDEX_FILE);
  }

  #pointer(): Pointer {
    const file = join(this.folder, POINTER_FILE);
    if (!existsSync(file)) return {};
    try {
      return JSON.parse(readFileSync(file, "utf8")) as Pointer;
    } catch {
      throw new UserError(`${POINTER_FILE} in the data folder cannot be read. Delete it and run \`sap-docs index\`.`);
    }
  }

  async #point(pointer: Pointer): Promise<void> {
    const { default: writeFileAtomic } = await import("write-file-atomic");
    await writeFileAtomic(join(this.folder, POINTER_FILE), JSON.stringify(pointer));
  }

  #remove(isUnused: (name: string) => boolean): void {
    for (const name of readdirSync(this.folder).filter(isUnused)) {
      try {
        rmSync(join(this.folder, name), { recursive: true, force: true });
      } catch {
        // Windows keeps a file that a server still has open; the next publication removes it.
      }
    }
  }
}
