// Carries out both Dockerfiles without a Docker engine, then uses the results as docs/air-gapped.md does.
// Needs Linux, root and bubblewrap. Takes minutes, because it installs the dependencies afresh.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, copyFileSync, mkdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { copyContext, Replay, start } from "./dockerfile-replay.mjs";
import { QUESTION, writeSampleSources } from "./sample-sources.mjs";
import { runScript } from "./script.mjs";

/** Runs inside the server's sandbox, where nothing outside can reach the port. */
async function probe(command, healthCheck, question) {
  const { execFileSync, spawn, spawnSync } = require("node:child_process");
  const { existsSync, writeFileSync } = require("node:fs");
  const { setTimeout } = require("node:timers/promises");
  const began = Date.now();
  const server = spawn(command[0], command.slice(1), { stdio: ["ignore", 2, 2] });
  const base = `http://127.0.0.1:${process.env.MCP_PORT}`;
  while (spawnSync(healthCheck[0], healthCheck.slice(1)).status !== 0) {
    if (server.exitCode !== null || Date.now() - began > 60_000) throw new Error("The server never became healthy.");
    await setTimeout(100);
  }
  const call = { name: "search", arguments: { query: question } };
  const reply = await fetch(`${base}/mcp`, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: call }),
  });
  const { search, variant } = await (await fetch(`${base}/status`)).json();
  const isWritable = (folder) => {
    try {
      writeFileSync(`${folder}/probe`, "");
      return true;
    } catch {
      return false;
    }
  };
  const facts = {
    firstHit: (await reply.json()).result.structuredContent.results[0].id,
    search,
    variant,
    foreignHost: await new Promise((done) =>
      require("node:http").get(`${base}/mcp`, { headers: { host: "other.example" } }, (it) => done(it.statusCode)),
    ),
    user: process.getuid(),
    interfaces: Object.keys(require("node:os").networkInterfaces()),
    writable: ["/", "/app", "/data", "/tmp"].filter(isWritable),
    hasGit: !spawnSync("git").error,
    hasIndexer: existsSync("/app/dist/indexer"),
    lints:
      execFileSync("sap-docs", ["abap_lint", "--json", "DATA x TYPE."], {
        env: { ...process.env, MCP_VARIANT: "abap" },
      }).length > 0,
  };
  server.kill();
  facts.exitCode = await new Promise((done) => server.on("exit", done));
  console.log(JSON.stringify(facts));
  process.exit();
}

function checkServer(title, image, variant, mounts) {
  const script = `(${probe})(...${JSON.stringify([[...image.entrypoint, ...image.command], image.healthCheck, QUESTION.query])})`;
  const facts = JSON.parse(start(image, ["node", "-e", script], { mounts, sealed: true }));
  console.log(title, facts);
  assert.deepEqual(facts, {
    firstHit: QUESTION.answer,
    search: "hybrid",
    variant,
    foreignHost: 403,
    user: 1000,
    interfaces: ["lo"],
    writable: [],
    hasGit: false,
    hasIndexer: false,
    lints: true,
    exitCode: 0,
  });
}

await runScript("replay-images.mjs <scratch folder> [variant]", {}, ([scratch, variant = "sap-docs"]) => {
  const [context, data, sources, layers] = ["context", "data", "sources", "layers"].map((name) =>
    resolve(scratch, "sap-docs-replay", name),
  );
  for (const folder of [context, data, sources]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    chmodSync(folder, 0o755);
  }
  chownSync(data, 1000, 1000);
  copyContext(process.cwd(), context);
  const replay = new Replay(context, layers, { MCP_VARIANT: variant });

  const indexer = replay.build("Dockerfile.indexer");
  writeSampleSources(sources);
  const mounts = ["--bind", data, "/data", "--ro-bind", sources, "/sources"];
  const options = { mounts, env: { SAP_DOCS_CATALOG: "/sources/sources.json" } };
  start(indexer, [...indexer.entrypoint, ...indexer.command, "--strict"], options);
  start(indexer, indexer.healthCheck, options);
  console.log(start(indexer, [...indexer.entrypoint, "pack"], options));

  const server = replay.build("Dockerfile.server");
  checkServer("With the index mounted:", server, variant, ["--ro-bind", data, "/data"]);
  copyFileSync(join(data, `${variant}.tar.gz`), join(context, `${variant}.tar.gz`));
  checkServer("With the index baked in:", replay.build("Dockerfile.server", "baked"), variant, []);
  console.log(`The server image adds ${execFileSync("du", ["-sm", server.root]).toString().split("\t")[0]} MB.`);
});
