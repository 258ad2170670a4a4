import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { UserError } from "../../shared/src/errors.ts";
import { builtFile } from "../../shared/src/locations.ts";

const CLI = builtFile("server", "main");

export type Environment = Record<string, string>;

/** A running server and a client connected to it. */
export interface Session {
  client: Client;
  pid: number;
  /** The answer's JSON text. A tool's failure is thrown. */
  call(tool: string, input: object): Promise<string>;
  close(): Promise<void>;
}

const inherit = (env: Environment): Environment => ({ ...(process.env as Environment), ...env });

async function connect(transport: StdioClientTransport | StreamableHTTPClientTransport): Promise<Omit<Session, "pid">> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(transport);
  return {
    client,
    async call(name, input) {
      const { isError, content } = await client.callTool({ name, arguments: { ...input } });
      const [{ text }] = content as [{ text: string }];
      if (isError) throw new UserError(`${name}: ${text}`);
      return text;
    },
    close: () => client.close(),
  };
}

export async function overStdio(env: Environment): Promise<Session> {
  const transport = new StdioClientTransport({ command: process.execPath, args: [CLI, "stdio"], env: inherit(env) });
  return { ...(await connect(transport)), pid: transport.pid! };
}

export async function overHttp(env: Environment): Promise<Session> {
  const child = spawn(process.execPath, [CLI, "http"], {
    env: inherit({ ...env, PORT: "0" }),
    stdio: ["ignore", "inherit", "pipe"],
  });
  const [line] = (await once(createInterface(child.stderr), "line")) as [string];
  const url = /Serving (http:\S+\/mcp)/.exec(line)?.[1];
  if (!url) throw new UserError(line);
  const requestInit = { headers: { authorization: `Bearer ${env.MCP_BEARER_TOKEN ?? ""}`.trim() } };
  // The client would pile a listener for every request onto one signal.
  const unsignalled = (to: string | URL, init?: RequestInit): Promise<Response> => fetch(to, { ...init, signal: null });
  const session = await connect(new StreamableHTTPClientTransport(new URL(url), { requestInit, fetch: unsignalled }));
  const close = async (): Promise<void> => {
    await session.close();
    child.kill();
    await once(child, "exit");
  };
  return { ...session, pid: child.pid!, close };
}

export async function overCli(env: Environment, tool: string, input: object): Promise<string> {
  const options = Object.entries(input).map(([name, value]) => `--${name}=${value}`);
  return (await promisify(execFile)(process.execPath, [CLI, tool, "--json", ...options], { env: inherit(env) })).stdout;
}
