import { once } from "node:events";
import { Worker } from "node:worker_threads";
import PQueue from "p-queue";
import { messageOf } from "../../../shared/src/errors.ts";
import { builtFile } from "../../../shared/src/locations.ts";
import type { ReadJob, ReadResult } from "./read.worker.ts";

// Parsers make many short-lived objects; room for them saves a quarter of the time.
const LIMITS = { maxYoungGenerationSizeMb: 128 };

/** Parses the next source while the main thread indexes the last. A reader that crashes fails only its source. */
export class ReaderThread {
  readonly #queue = new PQueue({ concurrency: 1 });
  #worker?: Worker;

  read(job: ReadJob): Promise<ReadResult> {
    return this.#queue.add(async () => {
      const worker = (this.#worker ??= new Worker(builtFile("indexer", "read.worker"), { resourceLimits: LIMITS }));
      worker.postMessage(job);
      try {
        return ((await once(worker, "message")) as [ReadResult])[0];
      } catch (error) {
        this.#worker = undefined;
        return { warnings: [], failure: messageOf(error) };
      }
    });
  }

  async close(): Promise<void> {
    this.#queue.clear();
    await this.#worker?.terminate();
  }
}
