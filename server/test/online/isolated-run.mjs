/** Runs inside a network namespace that has only loopback, and prints what it saw as JSON. */
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const { scenario, cli, env, port, emptyFolder } = JSON.parse(process.argv[2]);

/** The kernel's own count for the namespace, so child processes and name look-ups are in it. */
function attempts() {
  const rows = readFileSync("/proc/net/snmp", "utf8")
    .split("\n")
    .map((line) => line.split(" "));
  const counter = (group, name) => {
    const [names, values] = rows.filter((row) => row[0] === `${group}:`);
    return Number(values[names.indexOf(name)]);
  };
  return counter("Tcp", "ActiveOpens") + counter("Udp", "OutDatagrams") + counter("Ip", "OutNoRoutes");
}

const run = (args, more = {}) =>
  new Promise((resolve) =>
    execFile(process.execPath, [cli, ...args], { env: { ...env, ...more } }, (_error, out, err) => resolve(out + err)),
  );

async function withServer(args, work) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [cli, ...args], env, stderr: "ignore" }),
  );
  const call = async (name, given) => (await client.callTool({ name, arguments: given })).content[0].text;
  return work(call, client).finally(() => client.close());
}

async function offline() {
  const answers = await withServer(["--offline", "stdio"], async (call, client) => ({
    tools: (await client.listTools()).tools.map(({ name }) => name),
    search: await call("search", { query: "create a destination" }),
    fetch: await call("fetch", { id: "community-1" }),
    tool: await call("sap_discovery_center_search", { query: "mail" }),
  }));
  const doctor = await run(["doctor"], { SAP_DOCS_OFFLINE: "true" });
  const index = await run(["--offline", "index"], { MODELS_DIR: emptyFolder, SAP_DOCS_DATA: emptyFolder });
  const whileOffline = attempts();
  await run(["sap_community_search", "word"]);
  return { ...answers, doctor, index, whileOffline, afterLiveCall: attempts() };
}

/** Searches with and without the live sources take turns, so that load on the machine hits both alike. */
function unreachable() {
  return withServer(["stdio"], async (call) => {
    const search = (includeOnline) => call("search", { query: "create a destination", includeOnline });
    const first = JSON.parse(await search(true));
    for (let round = 0; round < 100; round++) await search(true);
    const before = attempts();
    const times = { true: [], false: [] };
    for (let round = 0; round < 600; round++) {
      const includeOnline = round % 2 === 0;
      const started = performance.now();
      await search(includeOnline);
      times[includeOnline].push(performance.now() - started);
    }
    const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
    const last = JSON.parse(await search(true));
    return {
      first,
      last,
      laterAttempts: attempts() - before,
      defaultMs: median(times.true),
      offlineMs: median(times.false),
    };
  });
}

// Takes each connection and drops it, as a firewall might.
const wall = createServer((socket) => socket.resetAndDestroy()).listen(port, "127.0.0.1");
await once(wall, "listening");
const seen = await { offline, unreachable }[scenario]();
wall.close();
console.log(JSON.stringify({ interfaces: Object.keys(networkInterfaces()), ...seen }));
