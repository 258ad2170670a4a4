import { existsSync, readFileSync } from "node:fs";
import { modelsFolder } from "../../shared/src/locations.ts";
import { loadEmbedder } from "../../shared/src/model/embedder.ts";
import { overHttp, overStdio, type Environment } from "./interfaces.ts";
import { milliseconds, quantile, rounded } from "./timing.ts";

const CLIENTS = 16;
const ROUNDS = 3;

/** Search over HTTP against its floor, one ping and one embedding, taken in turn so that all meet the same machine. */
export async function searchSpeed(queries: string[], env: Environment): Promise<Record<string, number | undefined>> {
  const embed = await loadEmbedder(modelsFolder(process.env));
  const server = await overHttp(env);
  const search = (query: string, k?: number): Promise<string> =>
    server.call("search", { query, k, includeOnline: false });
  const sizes: number[] = [];
  const times = { ping: [] as number[], embedding: [] as number[], search: [] as number[] };
  for (const query of queries) sizes.push((await search(query)).length);
  const repeated = Array.from({ length: ROUNDS }, () => queries).flat();
  for (const query of repeated) {
    times.ping.push(await milliseconds(() => server.client.ping()));
    times.embedding.push(await milliseconds(() => embed(query)));
    times.search.push(await milliseconds(() => search(query, 10)));
  }
  const waiting = [...repeated];
  const client = async (): Promise<void> => {
    while (waiting.length > 0) await search(waiting.pop()!, 10);
  };
  const loaded = await milliseconds(() => Promise.all(Array.from({ length: CLIENTS }, client)));
  const memory = memoryOf(server.pid);
  await server.close();

  const floor = quantile(times.ping, 0.5) + quantile(times.embedding, 0.5);
  return {
    "ping p50, ms": quantile(times.ping, 0.5),
    "embedding p50, ms": quantile(times.embedding, 0.5),
    "search p50, ms": quantile(times.search, 0.5),
    "search p95, ms": quantile(times.search, 0.95),
    "p50 / floor": rounded(quantile(times.search, 0.5) / floor),
    "p95 / floor": rounded(quantile(times.search, 0.95) / floor),
    [`searches a second, ${CLIENTS} clients`]: rounded(repeated.length / (loaded / 1000)),
    "default answer, median characters": quantile(sizes, 0.5),
    "default answer, most characters": Math.max(...sizes),
    "resident memory after load, MB": memory,
    "stdio start to initialize, ms": await stdioStart(env),
  };
}

function memoryOf(pid: number): number | undefined {
  const file = `/proc/${pid}/status`;
  return existsSync(file)
    ? Math.round(Number(/VmRSS:\s*(\d+)/.exec(readFileSync(file, "utf8"))?.[1]) / 1024)
    : undefined;
}

async function stdioStart(env: Environment): Promise<number> {
  const times: number[] = [];
  while (times.length < 5) {
    const starting = overStdio(env);
    times.push(await milliseconds(() => starting));
    await (await starting).close();
  }
  return quantile(times, 0.5);
}
