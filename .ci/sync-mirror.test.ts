import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, writeFiles } from "../server/test/harness.ts";

const SCRIPT = join(import.meta.dirname, "sync-mirror.mjs");
const DEPLOY = ".github/workflows/deploy-abap.yml";
const env = { PATH: process.env.PATH, HOME: scratchFolder(), GIT_CONFIG_NOSYSTEM: "1" };

function git(folder: string, ...args: string[]) {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  return execFileSync("git", [...identity, ...args], { cwd: folder, env, encoding: "utf8", stdio: "pipe" }).trim();
}

function commit(folder: string, files: Record<string, string>, message = "Change") {
  git(writeFiles(folder, files), "add", "--all");
  git(folder, "commit", "--allow-empty", "-m", message);
}

function repositories(downstreamFiles?: Record<string, string>) {
  const [upstream, downstream, work] = [scratchFolder(), scratchFolder(), scratchFolder()];
  git(downstream, "init", "--bare", "--initial-branch=main");
  for (const folder of [upstream, work]) git(folder, "init", "--initial-branch=main");
  chmodSync(join(writeFiles(upstream, { ".ci/run": "#!/bin/sh\n" }), ".ci/run"), 0o755);
  commit(upstream, {
    "package.json": JSON.stringify({ name: "sap-docs-mcp", version: "1.2.3", homepage: "https://example.com/up" }),
    "package-lock.json": JSON.stringify({ name: "sap-docs-mcp", packages: { "": { name: "sap-docs-mcp" } } }),
    "docs/über uns.md": "Text",
    "Dockerfile.server": "ARG MCP_VARIANT=sap-docs",
    ".ci/sync-mirror.mjs": "",
    ".github/workflows/test.yml": "ours",
    ".github/workflows/index.yml": "ours",
    ".github/workflows/sync-abap.yml": "ours",
    [DEPLOY]: "ours",
  });
  if (downstreamFiles) {
    commit(work, downstreamFiles);
    git(work, "push", downstream, "main");
  }
  const sync = (extra = {}, args = [downstream]) =>
    new Promise<{ code: number | null; output: string }>((resolve) => {
      const options = { cwd: upstream, env: { ...env, ...extra } };
      const child = execFile(process.execPath, [SCRIPT, ...args], options, (_error, stdout, stderr) =>
        resolve({ code: child.exitCode, output: stdout + stderr }),
      );
    });
  const files = () => git(downstream, "ls-tree", "-r", "-z", "--name-only", "main").split("\0").filter(Boolean);
  const read = (path: string) => git(downstream, "show", `main:${path}`);
  return { upstream, downstream, work, sync, files, read, head: () => git(downstream, "rev-parse", "main") };
}

test("fills an empty repository with the committed files, as the abap variant", async () => {
  const { upstream, downstream, sync, files, read } = repositories();
  writeFiles(upstream, { ".env": "SECRET=1", "docs/über uns.md": "Not committed" });
  expect(await sync()).toMatchObject({ code: 0 });
  expect(files()).toEqual([
    ".ci/run",
    ".github/workflows/test.yml",
    ".mcp-variant",
    "Dockerfile.server",
    "docs/über uns.md",
    "package-lock.json",
    "package.json",
  ]);
  expect([read(".mcp-variant"), read("docs/über uns.md")]).toEqual(["abap", "Text"]);
  expect(read("Dockerfile.server")).toBe("ARG MCP_VARIANT=abap");
  expect(JSON.parse(read("package.json"))).toEqual({
    name: "abap-mcp-server",
    version: "1.2.3",
    description: expect.stringContaining("ABAP"),
  });
  expect(read("package-lock.json")).not.toContain("sap-docs-mcp");
  expect(git(downstream, "ls-tree", "main", ".ci/run")).toMatch(/^100755/);
  expect(git(downstream, "rev-list", "--count", "--all")).toBe("1");
});

test("keeps the downstream's history and own workflows, and follows deletions", async () => {
  const { upstream, downstream, sync, files, read, head } = repositories({
    [DEPLOY]: "theirs",
    ".github/workflows/release.yml": "theirs",
    ".github/workflows/test.yml": "theirs",
    ".github/workflows/sync-abap.yml": "theirs",
    "old.ts": "",
  });
  const first = head();
  await sync();
  expect(git(downstream, "rev-parse", "main~1")).toBe(first);
  expect(read(".github/workflows/test.yml")).toBe("ours");

  git(upstream, "rm", "-r", "docs", ".github/workflows/test.yml");
  commit(upstream, {});
  await sync();
  expect(files().filter((path) => /^(docs|old|\.github)/.test(path))).toEqual([
    DEPLOY,
    ".github/workflows/release.yml",
  ]);
  expect(read(DEPLOY)).toBe("theirs");
});

test("commits nothing when nothing changed, or for [skip-sync]", async () => {
  const { upstream, sync, head, files } = repositories();
  await sync();
  const mirrored = head();
  expect(await sync()).toEqual({ code: 0, output: "The mirror is up to date.\n" });
  commit(upstream, { "new.md": "" }, "Try something\n\n[skip-sync]");
  expect(await sync()).toEqual({ code: 0, output: expect.stringContaining("Skipped") });
  expect(head()).toBe(mirrored);
  commit(upstream, {});
  await sync();
  expect(files()).toContain("new.md");
});

test("fails rather than overwrite a commit pushed meanwhile", async () => {
  const { downstream, work, sync, head } = repositories({ [DEPLOY]: "theirs" });
  commit(work, { [DEPLOY]: "newer" });
  const hooks = writeFiles(scratchFolder(), {
    "post-commit": `#!/bin/sh\nenv -i PATH="$PATH" git -C "${work}" push --quiet "${downstream}" main\n`,
  });
  chmodSync(join(hooks, "post-commit"), 0o755);
  const result = await sync({ GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "core.hooksPath", GIT_CONFIG_VALUE_0: hooks });
  expect(result).toEqual({ code: 1, output: expect.stringContaining("rejected") });
  expect(head()).toBe(git(work, "rev-parse", "main"));
});

test("refuses a branch that the downstream lacks", async () => {
  const { downstream, sync } = repositories({ [DEPLOY]: "theirs" });
  expect(await sync({}, [downstream, "master"])).toEqual({ code: 1, output: "The downstream has no branch master.\n" });
});

test("asks for the token, sends it and never prints it", async () => {
  const seen: unknown[] = [];
  const server = createServer((request, response) => {
    seen.push(request.headers.authorization);
    response.writeHead(403).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `127.0.0.1:${(server.address() as any).port}/abap-mcp-server.git`;
  const { sync } = repositories();
  expect((await sync({}, [`https://${address}`])).output).toContain("Set ABAP_REPO_SYNC_TOKEN");
  const { code, output } = await sync({ ABAP_REPO_SYNC_TOKEN: "hush" }, [`http://${address}`]);
  server.close();
  const login = btoa("x-access-token:hush");
  expect({ code, seen }).toEqual({ code: 1, seen: [`Basic ${login}`] });
  expect(output).toContain("403");
  expect(output).not.toMatch(new RegExp(`hush|${login}`));
});
