import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { create } from "tar";
import { globSync } from "tinyglobby";
import { expect, it, onTestFinished } from "vitest";
import { runCli, scratchFolder, writeFiles } from "../harness.ts";

function repository(files) {
  const folder = scratchFolder();
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], { cwd: folder })
      .toString()
      .trim();
  git("init", "--quiet", "--initial-branch=main");
  git("config", "uploadpack.allowFilter", "true");
  git("config", "uploadpack.allowAnySHA1InWant", "true");
  const commit = (changes) => {
    writeFiles(folder, changes);
    git("add", "--all");
    git("commit", "--quiet", "--message=Change", "--no-gpg-sign");
    return git("rev-parse", "HEAD");
  };
  return { folder, url: pathToFileURL(folder).href, first: commit(files), commit };
}

function project(sources, more = {}) {
  const folder = writeFiles(scratchFolder(), { "sources.json": JSON.stringify({ sources }) });
  const env = {
    SAP_DOCS_CATALOG: join(folder, "sources.json"),
    SAP_DOCS_DATA: join(folder, "data"),
    SAP_DOCS_OFFLINE: "false",
    ...more,
  };
  return {
    checkouts: join(folder, "data", "cache", "checkouts"),
    index: (...args) => runCli(["index", "--keyword-only", ...args], env),
    status: async () => JSON.parse((await runCli(["status", "--json"], env)).stdout),
    text: async (id) => (await runCli(["fetch", id, "--offline"], env)).stdout,
  };
}

it("shares one sparse checkout, follows the branch, and keeps a source whose origin has gone", async () => {
  const origin = repository({
    "a/One.MD": "# One\n\nFirst.",
    "b/two.txt": "Second.",
    "b/big.bin": "x",
    "c/other.md": "# Other",
  });
  const { checkouts, index, status, text } = project([
    { id: "a", origin: { git: origin.url }, folder: "a" },
    { id: "b", origin: { git: origin.url }, folder: "b", files: ["*.{md,txt}"] },
  ]);
  expect(await index("--strict")).toMatchObject({ code: 0 });
  expect(readdirSync(checkouts)).toHaveLength(1);
  expect(
    globSync("*/*/*", { cwd: checkouts })
      .map((path) => path.replace(/^[^/]+/, ""))
      .sort(),
  ).toEqual(["/a/One.MD", "/b/two.txt"]);

  const second = origin.commit({ "a/One.MD": "# One\n\nRevised." });
  await index();
  expect(await text("/a/One")).toContain("Revised.");

  renameSync(join(origin.folder, ".git"), join(origin.folder, "gone"));
  const strict = await index("--strict");
  expect(strict).toMatchObject({ code: 1, stderr: expect.stringContaining("These sources failed: a, b") });
  expect((await index()).stderr).toContain("earlier content kept: a, b");
  expect(await text("/a/One")).toContain("Revised.");
  const { sources, ...rest } = await status();
  expect(sources[0]).toMatchObject({ revision: second, stale: expect.stringContaining("download failed") });
  expect(JSON.stringify([sources, rest])).not.toMatch(/sap( |%20)docs/);
});

it("pins a commit, fetches only the variant's sources, and builds offline from what was fetched", async () => {
  const origin = repository({ "page.md": "# Page\n\nOld text." });
  origin.commit({ "page.md": "# Page\n\nNew text." });
  const { checkouts, index, text } = project(
    [
      { id: "pinned", origin: { git: origin.url, ref: origin.first } },
      { id: "other", origin: { git: origin.url }, variants: ["sap-docs"] },
    ],
    { MCP_VARIANT: "abap" },
  );
  expect(await index("--fetch-only")).toMatchObject({ code: 0 });
  expect(readdirSync(checkouts)).toHaveLength(1);
  expect(await index("--offline", "--strict")).toMatchObject({ code: 0 });
  expect(await text("/pinned/page")).toContain("Old text.");
});

it("serves an npm package where git fails, and names what is missing without its credentials", async () => {
  const folder = writeFiles(scratchFolder(), {
    "package/package.json": '{"name": "guide", "version": "1.2.3"}',
    "package/README.md": "# Guide\n\nFrom the registry.",
  });
  await create({ cwd: folder, gzip: true, file: join(folder, "guide.tgz") }, ["package"]);
  const registry = createServer((request, response) => {
    if (request.url.endsWith(".tgz")) return response.end(readFileSync(join(folder, "guide.tgz")));
    if (request.url !== "/guide") return response.writeHead(404).end();
    const release = { name: "guide", version: "1.2.3", dist: { tarball: `http://${request.headers.host}/guide.tgz` } };
    response.end(
      JSON.stringify({
        name: "guide",
        "dist-tags": { latest: "1.2.3" },
        versions: { "1.2.3": release },
        time: { "1.2.3": "2026-03-04T00:00:00Z" },
      }),
    );
  }).listen(0, "127.0.0.1");
  await once(registry, "listening");
  onTestFinished(() => void registry.close());
  const host = `127.0.0.1:${registry.address().port}`;
  const { index, status, text } = project(
    [
      { id: "guide", origin: { npm: "guide" } },
      { id: "unreachable", origin: { git: `http://user:secret@${host}/none.git?token=secret` } },
    ],
    { npm_config_registry: `http://${host}` },
  );
  const { code, stderr } = await index();
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining("Missing from the index: unreachable") });
  expect(await text("/guide/README")).toContain("From the registry.");
  const reported = await status();
  expect(reported).toMatchObject({
    status: "degraded",
    sources: [{ revision: "1.2.3", date: "2026-03-04" }],
    missing: [{ id: "unreachable" }],
  });
  expect(stderr + JSON.stringify(reported)).not.toContain("secret");
});

it("follows no link out of a source, and skips a malformed file", async () => {
  const outside = writeFiles(scratchFolder(), { "secret.md": "# Secret\n\nPayroll." });
  const inside = writeFiles(scratchFolder(), {
    "good.md": "# Good\n\nFine.",
    "bad.md": Buffer.from([0x23, 0x20, 0xff, 0xfe]),
  });
  symlinkSync(join(outside, "secret.md"), join(inside, "link.md"));
  symlinkSync(outside, join(inside, "linked"));
  const { index, status } = project([
    { id: "all", origin: { local: inside } },
    { id: "by-glob", origin: { local: inside }, files: ["linked/*.md"] },
    { id: "by-name", origin: { local: inside }, files: ["linked/secret.md", "link.md"] },
    { id: "by-folder", origin: { local: inside }, folder: "linked" },
  ]);
  expect((await index()).stderr).toContain("bad.md was skipped");
  expect((await status()).sources).toMatchObject([{ id: "all", pages: 1 }]);
});
