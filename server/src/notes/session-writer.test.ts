import { chmodSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { saveLogin } from "./session-writer.ts";

test.skipIf(process.platform === "win32").each([
  ["session.json", 0o700],
  ["letter.txt", 0o755],
])("a login replaces the file in a folder that holds %s", async (name, folderMode) => {
  const folder = mkdtempSync(join(tmpdir(), "session-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, name), "old", { mode: 0o644 });
  const old = statSync(join(folder, name));
  await saveLogin(join(folder, "session.json"), { cookies: [], origins: [] });
  const saved = statSync(join(folder, "session.json"));
  expect(saved.ino).not.toBe(old.ino);
  expect([saved.mode & 0o777, statSync(folder).mode & 0o777]).toEqual([0o600, folderMode]);
});
