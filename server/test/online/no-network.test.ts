import { execFile, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { buildIndex, CLI, environment, scratchFolder } from "../harness.ts";
import { SOURCES } from "./documents.ts";
import { liveEnvironment } from "./services.ts";

const ISOLATE = ["-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
const canIsolate = spawnSync("unshare", [...ISOLATE, "true"]).status === 0;
const CANNOT = "needs Linux with `unshare -rn` and `ip`";
// Every port is free in a new namespace.
const port = 8099;

const index = canIsolate && (await buildIndex(SOURCES));

async function isolated(scenario) {
  const env = environment({
    ...index,
    ...liveEnvironment(`http://127.0.0.1:${port}`),
    SAP_DOCS_LIVE_PAUSE_MS: "600000",
  });
  const script = fileURLToPath(new URL("isolated-run.mjs", import.meta.url));
  const given = JSON.stringify({ scenario, cli: CLI, env, port, emptyFolder: scratchFolder() });
  return JSON.parse((await promisify(execFile)("unshare", [...ISOLATE, process.execPath, script, given])).stdout);
}

test("--offline opens no connection, not even for a missing model", async ({ skip }) => {
  skip(!canIsolate, CANNOT);
  const seen = await isolated("offline");
  expect(seen.interfaces).toEqual(["lo"]);
  expect(seen.whileOffline).toBe(0);
  expect(seen.afterLiveCall).toBeGreaterThan(0);
  expect(seen.tools).toContain("search");
  expect(seen.tools.join()).not.toMatch(/community|discovery|note/);
  expect(JSON.parse(seen.search).results[0].id).toBe("/platform/destinations");
  expect(seen.fetch).toMatch(/SAP Community.*--offline/);
  expect(seen.tool).toContain("--offline");
  expect(seen.doctor).toMatch(/off +SAP Help/);
  expect(seen.index).toContain("The model is not installed, and this build is offline.");
});

test("with no network, search names the failures and then stops trying", async ({ skip, annotate }) => {
  skip(!canIsolate, CANNOT);
  const { first, last, laterAttempts, defaultMs, offlineMs } = await isolated("unreachable");
  await annotate(`Median search: ${defaultMs.toFixed(2)} ms by default, ${offlineMs.toFixed(2)} ms offline`);
  expect(first.notes.join()).toMatch(/SAP Help.*SAP Community.*Software Heroes.*not searched/);
  expect(last.notes.join()).toContain("skipped after repeated failures");
  expect(last.results[0].id).toBe("/platform/destinations");
  expect(laterAttempts).toBe(0);
  // Loose, to hold on a busy machine; waiting for any request would be far beyond it.
  expect(defaultMs).toBeLessThan(offlineMs * 1.5);
});
