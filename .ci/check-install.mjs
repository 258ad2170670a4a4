// Installs the package outside the checkout with a plain `npm install`, and serves from another folder.
// `git` installs the last commit. Takes minutes where better-sqlite3 has to compile.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import crossSpawn from "cross-spawn";
import { globSync } from "tinyglobby";
import { QUESTION, writeSampleSources } from "./sample-sources.mjs";
import { runScript } from "./script.mjs";

function run(cwd, command, ...args) {
  const { status, error } = crossSpawn.sync(command, args, { cwd, stdio: "inherit" });
  if (status !== 0) throw error ?? new Error(`${command} ${args.join(" ")} failed.`);
}

const PACKAGES = {
  tarball(scratch) {
    run(".", "npm", "pack", "--silent", "--pack-destination", scratch);
    return globSync("*.tgz", { cwd: scratch, absolute: true })[0];
  },
  git(scratch) {
    const repository = join(scratch, "repository.git");
    run(".", "git", "clone", "--quiet", "--bare", ".", repository);
    return `git+${pathToFileURL(repository)}`;
  },
};

async function originOf(server) {
  let log = "";
  return new Promise((resolve, reject) => {
    server.on("error", reject).on("exit", () => reject(new Error("The server stopped.")));
    server.stderr.on("data", (data) => {
      process.stderr.write(data);
      const origin = /Serving (http:\/\/[^/\s]+)/.exec((log += data))?.[1];
      if (origin) resolve(origin);
    });
  });
}

async function firstHybridHit(origin) {
  const deadline = Date.now() + 180_000;
  while ((await (await fetch(`${origin}/status`)).json()).search !== "hybrid") {
    assert(Date.now() < deadline, "Search never became hybrid.");
    await setTimeout(500);
  }
  const client = new Client({ name: "check-install", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", origin)));
  const answer = await client.callTool({ name: "search", arguments: { query: QUESTION.query, includeOnline: false } });
  await client.close();
  return answer.structuredContent.results[0].id;
}

async function check(kind, scratch) {
  const [project, home, elsewhere] = ["my tools", "my home", "another folder"].map((name) => join(scratch, name));
  for (const folder of [project, home, elsewhere]) mkdirSync(folder);
  writeFileSync(join(project, "package.json"), "{}");
  run(project, "npm", "install", PACKAGES[kind](scratch));

  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(SAP_DOCS_|MCP_|XDG_|MODELS_DIR$|PORT$)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    ...Object.fromEntries(["HOME", "USERPROFILE", "LOCALAPPDATA"].map((name) => [name, home])),
    SAP_DOCS_CATALOG: writeSampleSources(join(scratch, "my sources")),
    MCP_PORT: "0",
  };
  const executable = join(project, "node_modules", ".bin", "sap-docs");
  const server = crossSpawn(executable, ["serve"], { cwd: elsewhere, env });
  const exited = once(server, "exit");
  try {
    assert.equal(await firstHybridHit(await originOf(server)), QUESTION.answer);
  } finally {
    server.kill();
    await exited;
  }
  const indexes = (folder) => globSync("**/docs.sqlite", { cwd: folder, dot: true });
  assert.notDeepEqual(indexes(home), []);
  assert.deepEqual([...indexes(project), ...indexes(elsewhere)], []);
  console.log(`Installed from ${kind}: hybrid search works, and the index is ~/${indexes(home)[0]}`);
}

await runScript("check-install.mjs <tarball|git>", { keep: { type: "boolean" } }, async ([kind], { keep }) => {
  assert(Object.hasOwn(PACKAGES, kind), "Name tarball or git.");
  const scratch = mkdtempSync(join(tmpdir(), "sap docs install "));
  try {
    await check(kind, scratch);
  } finally {
    if (keep) console.log(`Kept ${scratch}`);
    else rmSync(scratch, { recursive: true, force: true });
  }
});
