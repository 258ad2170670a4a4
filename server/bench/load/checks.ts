import { setTimeout as sleep } from "node:timers/promises";
import { withNginx } from "./nginx.ts";
import { withReplica } from "./replica.ts";
import { forSeconds, inParallel, times, Traffic } from "./traffic.ts";

export type Verdict = { passed: boolean } & Record<string, unknown>;

const SAMPLES = 10;
const TOLERATED_GROWTH = 1.05;

/** The collector makes memory saw up and down, so the peaks of the two halves are compared. */
function isFlat(rssMb: number[]): boolean {
  const half = rssMb.length / 2;
  return Math.max(...rssMb.slice(half)) <= Math.max(...rssMb.slice(0, half)) * TOLERATED_GROWTH;
}

/** Two replicas behind nginx, with no affinity; one gets `signal` under load. */
export function replicas(signal: NodeJS.Signals): Promise<Verdict> {
  return withReplica((stopped) =>
    withReplica((kept) =>
      withNginx([stopped.port, kept.port], async (origin) => {
        const traffic = new Traffic(origin);
        const load = inParallel(16, forSeconds(12), () => traffic.searchAndFetch());
        await sleep(5000);
        const searchesBefore = [await stopped.searches(), await kept.searches()];
        await stopped.stop(signal);
        await load;
        const searchesAfter = (await kept.searches()) - searchesBefore[1]!;
        const passed = traffic.failed === 0 && ![...searchesBefore, searchesAfter].includes(0);
        return { passed, ...traffic.summary(), searchesBefore, searchesAfter };
      }),
    ),
  );
}

/** 10,000 `initialize` calls that nobody follows up, after as many to warm up, while one client goes on searching. */
export function abandoned(): Promise<Verdict> {
  return withReplica(async (replica) => {
    const traffic = new Traffic(replica.origin);
    const rssMb: number[] = [];
    for (let round = 0; round < 2 * SAMPLES; round++) {
      await Promise.all([inParallel(8, times(10_000 / SAMPLES), () => traffic.initialize()), traffic.search()]);
      if (round >= SAMPLES) rssMb.push(await replica.rssMb());
    }
    return { passed: traffic.failed === 0 && isFlat(rssMb), ...traffic.summary(), rssMb };
  });
}

/** Searches, each with a fetch of its best hit, at a steady rate. */
export function soak(seconds: number, searchesPerSecond: number): Promise<Verdict> {
  const CLIENTS = 4;
  return withReplica(async (replica) => {
    const traffic = new Traffic(replica.origin);
    const paced = () => Promise.all([traffic.searchAndFetch(), sleep((1000 * CLIENTS) / searchesPerSecond)]);
    const rssMb: number[] = [];
    while (rssMb.length < SAMPLES) {
      await inParallel(CLIENTS, forSeconds(seconds / SAMPLES), paced);
      rssMb.push(await replica.rssMb());
    }
    return { passed: traffic.failed === 0 && isFlat(rssMb), ...traffic.summary(), rssMb };
  });
}

/** Clients that all connect at once, then search without a pause. */
export function crowd(clients: number): Promise<Verdict> {
  return withReplica(async (replica) => {
    const greetings = new Traffic(replica.origin);
    await inParallel(clients, times(clients), () => greetings.initialize());
    const traffic = new Traffic(replica.origin);
    await inParallel(clients, forSeconds(15), () => traffic.search());
    const passed = greetings.failed + traffic.failed === 0 && replica.isRunning();
    return { passed, ...traffic.summary(), rssMb: replica.isRunning() ? await replica.rssMb() : null };
  });
}
