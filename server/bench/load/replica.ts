import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { UserError } from "../../../shared/src/errors.ts";
import { builtFile } from "../../../shared/src/locations.ts";

/** A server process of the built product, on the current index. */
export interface Replica {
  port: number;
  origin: string;
  isRunning(): boolean;
  rssMb(): Promise<number>;
  /** How many searches it has answered. */
  searches(): Promise<number>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

const ON_LOOPBACK = { PORT: "0", MCP_HOST: "127.0.0.1", MCP_BEARER_TOKEN: "", SAP_DOCS_OFFLINE: "true" };

async function startReplica(): Promise<Replica> {
  const child = spawn(process.execPath, [builtFile("server", "main"), "http"], {
    env: { ...process.env, ...ON_LOOPBACK, MCP_RATE_LIMIT: "0", LOG_LEVEL: "info", LOG_FORMAT: "json" },
    stdio: ["ignore", "inherit", "pipe"],
  });
  const exited = once(child, "exit");
  const stop = async (signal?: NodeJS.Signals): Promise<void> => void (child.kill(signal), await exited);
  const [line] = (await once(createInterface(child.stderr), "line")) as [string];
  const [, origin, port] = /Serving (http:\/\/\S+:(\d+))/.exec(line) ?? [];
  if (!origin || !(await fetch(`${origin}/readyz`)).ok) {
    await stop();
    throw new UserError(origin ? "There is no index. Build one, or set SAP_DOCS_DATA." : line);
  }
  return {
    port: Number(port),
    origin,
    stop,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    rssMb: async () => ((await (await fetch(`${origin}/health`)).json()) as { rssMb: number }).rssMb,
    async searches() {
      const metrics = await (await fetch(`${origin}/metrics`)).text();
      return Number(/_count\{tool="search",outcome="ok"\} (\d+)/.exec(metrics)?.[1] ?? 0);
    },
  };
}

export async function withReplica<Result>(work: (replica: Replica) => Promise<Result>): Promise<Result> {
  const replica = await startReplica();
  try {
    return await work(replica);
  } finally {
    await replica.stop();
  }
}
