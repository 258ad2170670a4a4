// Runs inside a replayed server image, whose port nothing outside can reach. Prints what it finds as JSON.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, existsSync } from "node:fs";
import { get } from "node:http";
import { networkInterfaces } from "node:os";
import { setTimeout } from "node:timers/promises";

const { command, healthCheck, query } = JSON.parse(process.argv[2]);
const origin = `http://127.0.0.1:${process.env.MCP_PORT}`;

async function callTool(name, input) {
  const reply = await fetch(`${origin}/mcp`, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } }),
  });
  return (await reply.json()).result.structuredContent;
}

function isWritable(folder) {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

const deadline = Date.now() + 60_000;
const server = spawn(command[0], command.slice(1), { stdio: ["ignore", 2, 2] });
while (spawnSync(healthCheck[0], healthCheck.slice(1)).status !== 0) {
  if (server.exitCode !== null || Date.now() > deadline) throw new Error("The server never became healthy.");
  await setTimeout(100);
}

const { results } = await callTool("search", { query });
const { search, variant } = await (await fetch(`${origin}/status`)).json();
const [foreign] = await once(get(`${origin}/mcp`, { headers: { host: "other.example" } }), "response");
foreign.resume();
// The linter is the one other part that loads a library from node_modules.
const lint = spawnSync("sap-docs", ["abap_lint", "DATA x TYPE."], { env: { ...process.env, MCP_VARIANT: "abap" } });
server.kill();
const [exitCode] = await once(server, "exit");

console.log(
  JSON.stringify({
    firstHit: results[0]?.id,
    search,
    variant,
    foreignHost: foreign.statusCode,
    user: process.getuid(),
    interfaces: Object.keys(networkInterfaces()),
    writable: ["/", "/app", "/data", "/tmp"].filter(isWritable),
    hasGit: !spawnSync("git").error,
    hasIndexer: existsSync("/app/dist/indexer"),
    lints: lint.status === 0,
    exitCode,
  }),
);
