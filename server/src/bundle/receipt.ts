import { createHash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Shelf } from "../../../shared/src/artifact/shelf.ts";

/** What was pulled last. It outlives a local build, so that `pull` and `index` on a timer do not undo each other. */
export interface Receipt {
  /** A hash, because a URL may hold a secret. */
  location: string;
  entityTag?: string;
  contentVersion: string;
}

const fileOf = (shelf: Shelf): string => join(shelf.folder, "pulled.json");

export function locationKey(location: string): string {
  return createHash("sha256").update(location).digest("hex");
}

/** A lost receipt costs one download. */
export function readReceipt(shelf: Shelf): Receipt | undefined {
  try {
    return JSON.parse(readFileSync(fileOf(shelf), "utf8")) as Receipt;
  } catch {
    return undefined;
  }
}

export function writeReceipt(shelf: Shelf, receipt: Receipt): Promise<void> {
  return writeFileAtomic(fileOf(shelf), JSON.stringify(receipt));
}

export function dropReceipt(shelf: Shelf): void {
  rmSync(fileOf(shelf), { force: true });
}
