import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll } from "vitest";
import { builtFile, modelsFolder } from "../../shared/src/locations.ts";

export const CLI = builtFile("server", "main");
type Env = Record<string, string>;

const cleanups: (() => unknown)[] = [];
afterAll(async () => {
  for (const cleanup of cleanups.toReversed()) await cleanup();
});

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sap docs "));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string | Buffer>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Offline unless a test says otherwise, so that none reaches a real service or the developer's own session. */
export function environment(env: Env): Env {
  return {
    PATH: process.env.PATH!,
    HOME: scratchFolder(),
    MCP_VARIANT: "sap-docs",
    MODELS_DIR: modelsFolder(process.env),
    SAP_DOCS_DATA: scratchFolder(),
    SAP_DOCS_OFFLINE: "true",
    ...env,
  };
}

export function runCli(args: string[], env: Env = {}, input = "") {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(process.execPath, [CLI, ...args], { env: environment(env) }, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode ?? -1, stdout, stderr }),
    );
    child.stdin!.on("error", () => {}).end(input);
  });
}

/** A sources file whose entries are local folders holding `content`, and a data folder of its own. */
export function declareSources(entries: ({ id: string; content: Record<string, string> } & Record<string, unknown>)[]) {
  const folder = scratchFolder();
  const sources = entries.map(({ content, ...entry }) => ({
    origin: { local: writeFiles(join(folder, entry.id), content) },
    ...entry,
  }));
  writeFiles(folder, { "sources.json": JSON.stringify({ sources }) });
  return { SAP_DOCS_CATALOG: join(folder, "sources.json"), SAP_DOCS_DATA: join(folder, "data") };
}

/** Builds with the real indexer. Pass the result on as a server's environment. */
export async function buildIndex(entries: Parameters<typeof declareSources>[0], args: string[] = []) {
  const env = declareSources(entries);
  const { code, stderr } = await runCli(["index", "--strict", ...args], env);
  if (code !== 0) throw new Error(stderr);
  return env;
}

export async function startServer(env: Env, args = ["http"]) {
  const child = spawn(process.execPath, [CLI, ...args], { env: environment({ MCP_PORT: "0", ...env }) });
  const exited = once(child, "exit");
  const stop = async () => void (child.kill(), await exited);
  cleanups.push(stop);
  let log = "";
  const origin = await new Promise<string>((resolve, reject) => {
    child.stderr.on("data", (data) => {
      const port = /Serving http:\/\/\S+:(\d+)/.exec((log += data))?.[1];
      if (port) resolve(`http://127.0.0.1:${port}`);
    });
    void exited.then(() => reject(new Error(log)));
  });
  return { origin, child, stop, log: () => log };
}

async function connect(transport: StdioClientTransport | StreamableHTTPClientTransport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  cleanups.push(() => client.close());
  const raw = async (name: string, args: object): Promise<any> => client.callTool({ name, arguments: { ...args } });
  return {
    client,
    /** The structured answer; throws when the tool fails. */
    async call(name: string, args: object = {}) {
      const result = await raw(name, args);
      if (result.isError) throw new Error(result.content[0].text);
      return result.structuredContent;
    },
    /** The message of a failure; throws when the tool succeeds. */
    async failure(name: string, args: object = {}): Promise<string> {
      const result = await raw(name, args);
      if (!result.isError) throw new Error(`${name} succeeded: ${result.content[0].text}`);
      return result.content[0].text;
    },
  };
}

export type Connection = Awaited<ReturnType<typeof connect>>;

export function connectHttp(origin: string, headers: Env = {}) {
  return connect(new StreamableHTTPClientTransport(new URL("/mcp", origin), { requestInit: { headers } }));
}

export function connectStdio(env: Env) {
  const command = process.execPath;
  return connect(new StdioClientTransport({ command, args: [CLI, "stdio"], env: environment(env), stderr: "ignore" }));
}
