import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import Database from "better-sqlite3";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { Shelf } from "../../../shared/src/artifact/shelf.ts";
import {
  buildIndex,
  CLI,
  connectHttp,
  declareSources,
  environment,
  runCli,
  scratchFolder,
  startServer,
  writeFiles,
} from "../harness.ts";

const PAGES = {
  "locks.md": "# Locks\n\nEnqueue a record before changing it.",
  "jobs.md": "# Jobs\n\nSchedule periodic work.",
};
const currentFile = (env) => new Shelf(env.SAP_DOCS_DATA, "sap-docs").currentFile;
const sourceFolder = (env) => join(dirname(env.SAP_DOCS_CATALOG), "guide");
const manyPages = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      `page-${at}.md`,
      `# Topic ${at}\n\n${`Text about case ${at}. `.repeat(8)}`,
    ]),
  );

it("embeds only what changed, publishes nothing when nothing did, and never drops its vectors", async () => {
  const env = await buildIndex([{ id: "guide", content: PAGES }]);
  const first = currentFile(env);
  expect((await runCli(["index"], env)).stderr).toContain("Nothing has changed");

  writeFiles(sourceFolder(env), { "jobs.md": "# Jobs\n\nSchedule nightly work." });
  for (const [args, more] of [
    [["--keyword-only"], {}],
    [[], { MODELS_DIR: scratchFolder() }],
  ]) {
    expect(await runCli(["index", ...args], { ...env, ...more })).toMatchObject({ code: 1 });
    expect(currentFile(env)).toBe(first);
  }
  rmSync(join(env.SAP_DOCS_DATA, "cache"), { recursive: true });
  expect((await runCli(["index"], env)).stderr).toContain("Embedding 1 texts");
  expect(currentFile(env)).not.toBe(first);
});

it("keeps a source that suddenly matches no files, word for word", async () => {
  const env = await buildIndex([{ id: "guide", content: PAGES }]);
  const before = await runCli(["search", "enqueue", "--json"], env);
  for (const file of Object.keys(PAGES)) rmSync(join(sourceFolder(env), file));
  const { stderr } = await runCli(["index"], env);
  expect(stderr).toContain("guide: no file matches");
  expect(stderr).not.toContain("Embedding");
  expect(await runCli(["search", "enqueue", "--json"], env)).toEqual(before);
});

it("leaves the index whole when killed, and resumes", async () => {
  const env = await buildIndex([{ id: "guide", content: PAGES }]);
  const before = currentFile(env);
  writeFiles(sourceFolder(env), manyPages(500));
  const build = spawn(process.execPath, [CLI, "index"], { env: environment(env), stdio: "ignore", detached: true });
  const cache = new Database(join(env.SAP_DOCS_DATA, "cache", "vectors.sqlite"), { readonly: true });
  const cached = cache.prepare("SELECT count(*) FROM vectors").pluck();
  await vi.waitUntil(() => cached.get() > 60, { timeout: 50_000, interval: 10 });
  process.kill(-build.pid, "SIGKILL");
  await once(build, "exit");
  cache.close();
  expect(currentFile(env)).toBe(before);

  const { code, stderr } = await runCli(["index"], env);
  expect(code).toBe(0);
  expect(Number(/Embedding (\d+)/.exec(stderr)[1])).toBeLessThan(950);
  expect(readdirSync(dirname(dirname(before))).filter((name) => name.startsWith("staging"))).toEqual([]);
}, 120_000);

it("leaves the index whole when the disk takes no more", async () => {
  const env = await buildIndex([{ id: "guide", content: PAGES }], ["--keyword-only"]);
  const before = currentFile(env);
  writeFiles(sourceFolder(env), manyPages(300));
  const limited = [
    "-c",
    'trap "" XFSZ; ulimit -f 200; exec "$@"',
    "sh",
    process.execPath,
    CLI,
    "index",
    "--keyword-only",
  ];
  await expect(promisify(execFile)("sh", limited, { env: environment(env) })).rejects.toThrow(/disk/);
  expect(currentFile(env)).toBe(before);
  expect((await runCli(["search", "enqueue"], env)).stdout).toContain("/guide/locks");
});

it("lets two builds take turns", async () => {
  const env = declareSources([{ id: "guide", content: manyPages(50) }]);
  const builds = await Promise.all([1, 2].map(() => runCli(["index", "--keyword-only"], env)));
  expect(builds.map(({ code }) => code)).toEqual([0, 0]);
  expect(builds.filter(({ stderr }) => stderr.includes("Nothing has changed"))).toHaveLength(1);
});

describe("serve", () => {
  it("builds a first index and moves from keyword to hybrid search without a restart", async () => {
    const server = await startServer(declareSources([{ id: "guide", content: PAGES }]), ["serve"]);
    const status = async () => (await fetch(`${server.origin}/status`)).json();
    await vi.waitUntil(async () => (await status()).search === "hybrid", { timeout: 50_000, interval: 100 });
    expect(server.log()).toMatch(/ready for keyword search[^]*ready for hybrid search/);
    const { results } = await (await connectHttp(server.origin)).call("search", { query: "run a task every night" });
    expect(results[0].id).toBe("/guide/jobs");
  });

  it("serves keywords where the model cannot be had, and says so", async () => {
    const env = { ...declareSources([{ id: "guide", content: PAGES }]), MODELS_DIR: scratchFolder() };
    const server = await startServer(env, ["serve"]);
    const status = async () => (await fetch(`${server.origin}/status`)).json();
    await vi.waitUntil(async () => (await status()).problems.join().includes("has no vectors"), {
      timeout: 50_000,
      interval: 100,
    });
    expect(await (await connectHttp(server.origin)).call("search", { query: "enqueue" })).toMatchObject({
      results: [{ id: "/guide/locks" }],
      notes: [expect.stringContaining("Keyword search only")],
    });
  });
});

describe("a bad artifact", () => {
  let good;
  beforeAll(async () => {
    good = currentFile(await buildIndex([{ id: "guide", content: PAGES }]));
  });
  const alter = (sql) => (file) => new Database(file).exec(sql).close();

  it.each([
    ["is truncated", (file) => truncateSync(file, statSync(file).size / 2)],
    ["is foreign", (file) => writeFileSync(file, "<html>Proxy login</html>".repeat(100))],
    ["is foreign", alter("PRAGMA application_id = 0")],
    ["newer", alter("PRAGMA user_version = 99")],
    ["another model", alter("UPDATE meta SET value = json_set(value, '$.modelFingerprint', 'other')")],
  ])("is refused as one that %s", async (reason, spoil) => {
    const file = join(scratchFolder(), "docs.sqlite");
    copyFileSync(good, file);
    spoil(file);
    expect(await runCli(["search", "enqueue", "--index", file])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(reason),
    });
  });

  it("or none at all names the command that makes one", async () => {
    expect(await runCli(["search", "enqueue"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("sap-docs index"),
    });
  });
});
