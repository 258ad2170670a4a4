import { chmod, mkdir, readdir, rm } from "node:fs/promises";
import { basename, dirname } from "node:path";
import lockfile from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import { stampOf, type SessionState } from "./session-file.ts";
import { SESSION_FOLDER } from "./settings.ts";

export async function writePrivateJson(file: string, value: object): Promise<void> {
  await writeFileAtomic(file, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
}

export async function saveLogin(file: string, state: SessionState): Promise<void> {
  const folder = dirname(file);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // A folder that serves other ends too, such as the home folder, keeps its mode.
  const holdsNothingElse = (await readdir(folder)).every((name) => name.startsWith(basename(file)));
  if (holdsNothingElse || basename(folder) === SESSION_FOLDER) await chmod(folder, 0o700);
  await locked(file, () => writePrivateJson(file, state));
}

/** Writes only while the file is still the one of `stamp`, so never over a later login or logout. Gives the new stamp. */
export function saveRenewal(file: string, state: SessionState, stamp: string): Promise<string | undefined> {
  return locked(file, async () => {
    if (stampOf(file) !== stamp) return undefined;
    await writePrivateJson(file, state);
    return stampOf(file);
  });
}

/** Whether there was a file to remove. */
export async function removeSession(file: string): Promise<boolean> {
  if (!stampOf(file)) return false;
  await locked(file, () => rm(file, { force: true }));
  return true;
}

async function locked<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  const release = await lockfile.lock(file, {
    realpath: false,
    // Outlasts the ten seconds after which a killed process's lock is stale. Other errors would not go away.
    retries: stampOf(`${file}.lock`)
      ? { retries: 60, minTimeout: 50, maxTimeout: 250 }
      : { retries: 2, minTimeout: 50 },
    onCompromised: () => {},
  });
  try {
    return await work();
  } finally {
    await release();
  }
}
