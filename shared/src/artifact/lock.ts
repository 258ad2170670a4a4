import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";

/**
 * Runs `work` while no other process writes to the data folder, and waits for its turn.
 * SQLite's lock is the operating system's: it ends with a killed process, and needs no heartbeat.
 */
export async function withDataLock<Result>(
  dataFolder: string,
  onWait: () => void,
  work: () => Promise<Result>,
): Promise<Result> {
  mkdirSync(dataFolder, { recursive: true });
  const lock = new Database(join(dataFolder, "lock.sqlite"), { timeout: 0 });
  try {
    if (!acquire(lock)) {
      onWait();
      while (!acquire(lock)) await setTimeout(250);
    }
    return await work();
  } finally {
    lock.close();
  }
}

function acquire(lock: Database.Database): boolean {
  try {
    lock.exec("BEGIN EXCLUSIVE");
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === "SQLITE_BUSY") return false;
    throw error;
  }
}
