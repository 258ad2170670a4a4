import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, writeFiles } from "../server/test/harness.ts";

const guide = { id: "guide", pages: 100, passages: 500, records: 0 };
const objects = { id: "objects", pages: 0, passages: 0, records: 1000 };

function manifest(index = {}, isPublic = true) {
  const usual = { contentVersion: "new", variant: "sap-docs", modelFingerprint: "model", sources: [guide, objects] };
  return JSON.stringify({ public: isPublic, index: { ...usual, ...index } });
}

function gate(candidate: string, args = ["published.json"]) {
  const cwd = writeFiles(scratchFolder(), {
    "new.json": candidate,
    "published.json": manifest({ contentVersion: "old" }),
  });
  const script = join(import.meta.dirname, "publish-gate.mjs");
  return spawnSync(process.execPath, [script, "new.json", ...args], { cwd, encoding: "utf8" });
}

test("passes a first bundle and one that lost a little, and knows an unchanged one", () => {
  const passed = { status: 0, stdout: "changed=true\n" };
  expect(gate(manifest(), [])).toMatchObject(passed);
  expect(gate(manifest({ sources: [{ ...guide, pages: 90 }, objects] }))).toMatchObject(passed);
  expect(gate(manifest({ contentVersion: "old" }))).toMatchObject({ status: 0, stdout: "changed=false\n" });
});

test.each([
  ["objects is gone", manifest({ sources: [{ ...guide, pages: 9000 }] })],
  ["guide shrank from 100 to 89 pages", manifest({ sources: [{ ...guide, pages: 89 }, objects] })],
  ["guide shrank from 500 to 100 passages", manifest({ sources: [{ ...guide, passages: 100 }, objects] })],
  ["objects shrank from 1000 to 5 records", manifest({ sources: [guide, { ...objects, records: 5 }] })],
  ["guide is stale", manifest({ sources: [{ ...guide, stale: "unreachable" }, objects] })],
  ["no vectors", manifest({ modelFingerprint: null })],
  ["another variant", manifest({ variant: "abap" })],
  ["not packed with --public", manifest({}, false)],
])("holds a bundle back: %s", (reason, candidate) => {
  expect(gate(candidate)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
});

test("--allow-shrink excuses a loss, but no fault", () => {
  const args = ["published.json", "--allow-shrink"];
  expect(gate(manifest({ sources: [guide] }), args).status).toBe(0);
  expect(gate(manifest({ sources: [{ ...guide, pages: 0 }] }), args).stderr).toContain("guide is empty");
});

test("does not take an unreadable published manifest for a first publication", () => {
  expect(gate(manifest(), ["absent.json"]).status).toBe(1);
});
