import { Command } from "commander";
import { runMain } from "../../shared/src/run-main.ts";
import type { SearchAnswer } from "../src/search/answer.ts";
import { overCli, overHttp, overStdio, type Environment, type Session } from "./interfaces.ts";
import { startLocalServices } from "./local-services.ts";
import { readQueries } from "./queries.ts";
import { searchSpeed } from "./search-speed.ts";
import { milliseconds, quantile, rounded } from "./timing.ts";
import { toolCases, type ToolCase } from "./tool-cases.ts";

const WARM = { calls: 200, milliseconds: 2500 };

/** Cold is a new server's first call, sent as soon as it has initialised. */
async function coldAndWarm(starting: Promise<Session>, { tool, inputs }: ToolCase): Promise<Record<string, number>> {
  const server = await starting;
  try {
    const cold = await milliseconds(() => server.call(tool, inputs[0]!));
    const warm: number[] = [];
    const end = performance.now() + WARM.milliseconds;
    while (warm.length < 8 || (warm.length < WARM.calls && performance.now() < end)) {
      warm.push(await milliseconds(() => server.call(tool, inputs[(warm.length + 1) % inputs.length]!)));
    }
    // The first quarter shares its cores with the compiler and with what the server loads in the background.
    const settled = warm.slice(warm.length >> 2);
    return { cold: rounded(cold), p50: quantile(settled, 0.5), p95: quantile(settled, 0.95) };
  } finally {
    await server.close();
  }
}

async function firstHits(queries: string[], env: Environment): Promise<string[]> {
  const server = await overStdio(env);
  const answers = await Promise.all(queries.map((query) => server.call("search", { query, k: 1 }))).finally(
    server.close,
  );
  return answers.flatMap((answer) => (JSON.parse(answer) as SearchAnswer).results.map(({ id }) => id));
}

async function timeTools(queries: string[], offline: Environment): Promise<void> {
  const cases = toolCases(queries, await firstHits(queries, offline));
  const services = await startLocalServices();
  const rows: Record<string, object> = {};
  try {
    for (const toolCase of cases) {
      const env = toolCase.live ? { ...offline, ...services.env } : offline;
      const labelled = (prefix: string, times: object): object =>
        Object.fromEntries(Object.entries(times).map(([name, ms]) => [`${prefix} ${name}`, ms]));
      rows[toolCase.label] = {
        ...labelled("stdio", await coldAndWarm(overStdio(env), toolCase)),
        ...labelled("HTTP", await coldAndWarm(overHttp(env), toolCase)),
        CLI: rounded(await milliseconds(() => overCli(env, toolCase.tool, toolCase.inputs[0]!))),
      };
    }
  } finally {
    await services.stop();
    console.table(rows);
  }
}

async function bench(
  file: string,
  artifact: string | undefined,
  { searchOnly }: { searchOnly?: boolean },
): Promise<void> {
  const queries = readQueries(file).map(({ query }) => query);
  const offline = { SAP_DOCS_OFFLINE: "true", ...(artifact && { SAP_DOCS_INDEX: artifact }) };
  console.table(await searchSpeed(queries, offline));
  if (!searchOnly) await timeTools(queries, offline);
}

await runMain(() =>
  new Command("npm run bench --")
    .description("Time search against its floor, then every tool over stdio, HTTP and the CLI, in milliseconds.")
    .argument("<queries.jsonl>")
    .argument("[docs.sqlite]", "Default: the current index")
    .option("--search-only", "Stop after the first table")
    .action(bench)
    .parseAsync(),
);
