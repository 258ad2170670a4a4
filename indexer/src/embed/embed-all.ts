import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { UserError } from "../../../shared/src/errors.ts";
import { builtFile } from "../../../shared/src/locations.ts";
import { report } from "../report.ts";
import type { Embedded } from "./embed.worker.ts";
import type { VectorCache } from "./vector-cache.ts";

const BATCH = 64;
const REPORT_EVERY_MS = 15_000;

/** Embeds in one process for each core, and stores every batch at once so that a killed build resumes. */
export async function embedAll(
  texts: [key: bigint, text: string][],
  modelsFolder: string,
  cache: VectorCache,
): Promise<void> {
  if (texts.length === 0) return;
  const started = Date.now();
  let taken = 0;
  let done = 0;

  async function work(): Promise<void> {
    const child = fork(builtFile("indexer", "embed.worker"), [modelsFolder], { serialization: "advanced" });
    const died = once(child, "exit").then(([code, signal]): [Embedded] => [
      { failure: `its process ended (${signal ?? code})` },
    ]);
    try {
      while (taken < texts.length) {
        const batch = texts.slice(taken, (taken += BATCH));
        child.send(batch.map(([, text]) => text));
        const [reply] = await Promise.race([once(child, "message") as Promise<[Embedded]>, died]);
        if ("failure" in reply) throw new UserError(`Embedding failed: ${reply.failure}.`);
        cache.put(batch.map(([key], at) => [key, reply.vectors[at]!]));
        done += batch.length;
      }
    } finally {
      taken = texts.length;
      child.kill();
    }
  }

  report(`Embedding ${texts.length} texts`);
  const progress = setInterval(() => {
    const minutesLeft = Math.ceil(((Date.now() - started) / Math.max(done, 1)) * ((texts.length - done) / 60_000));
    report(`Embedded ${done} of ${texts.length} texts, about ${minutesLeft} min left`);
  }, REPORT_EVERY_MS);
  const processes = Math.min(availableParallelism(), Math.ceil(texts.length / BATCH));
  const outcomes = await Promise.allSettled(Array.from({ length: processes }, work));
  clearInterval(progress);
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}
