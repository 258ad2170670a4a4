// Carries out both Dockerfiles without a Docker engine, then uses the results as docs/air-gapped.md does.
// Needs Linux, root and bubblewrap. Takes minutes, because it installs the dependencies afresh.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, copyFileSync, mkdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { copyContext, Replay, start } from "./dockerfile-replay.mjs";
import { QUESTION, writeSampleSources } from "./sample-sources.mjs";
import { runScript } from "./script.mjs";

const PROBE = ["--ro-bind", join(import.meta.dirname, "image-probe.mjs"), "/probe.mjs"];

function checkServer(title, image, variant, mounts) {
  const { entrypoint, command, healthCheck } = image;
  const task = JSON.stringify({ command: [...entrypoint, ...command], healthCheck, query: QUESTION.query });
  const facts = JSON.parse(start(image, ["node", "/probe.mjs", task], { mounts: [...mounts, ...PROBE], sealed: true }));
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
