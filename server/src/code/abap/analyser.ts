import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { z } from "zod";
import { UserError } from "../../../../shared/src/errors.ts";
import { builtFile } from "../../../../shared/src/locations.ts";
import type { Context, Service } from "../../context.ts";
import type { Jobs } from "./jobs.ts";

const MAX_CODE_BYTES = 512 * 1024;
const MAX_WAITING = 32;
const MEMORY = { maxOldGenerationSizeMb: 768, maxYoungGenerationSizeMb: 32 };

export const codeInput = z
  .string()
  .refine((code) => Buffer.byteLength(code) <= MAX_CODE_BYTES, "is larger than 512 kB; send one object at a time")
  .describe("Up to 512 kB");

/** Runs abaplint in a thread, one job at a time. The thread starts on first use and ends when idle. */
export class Analyser {
  readonly #context: Context;
  #worker?: Worker;
  #idleTimer?: NodeJS.Timeout;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    signal: AbortSignal,
  ): Promise<ReturnType<Jobs[Job]>> {
    if (this.#waiting >= MAX_WAITING) throw new UserError("Too many ABAP checks are waiting. Try again shortly.");
    this.#waiting++;
    const result = this.#last.then(() => this.#runNow({ job, input }, signal)).finally(() => this.#waiting--);
    this.#last = result.catch(() => {});
    return result as Promise<ReturnType<Jobs[Job]>>;
  }

  async stop(): Promise<void> {
    clearTimeout(this.#idleTimer);
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  async #runNow(message: object, cancelled: AbortSignal): Promise<unknown> {
    cancelled.throwIfAborted();
    clearTimeout(this.#idleTimer);
    const { analysisTimeoutMs, analysisIdleMs } = this.#context.settings.code;
    const worker = (this.#worker ??= new Worker(builtFile("server", "abap.worker"), { resourceLimits: MEMORY }));
    const timeout = AbortSignal.timeout(analysisTimeoutMs);
    worker.ref();
    worker.postMessage(message);
    try {
      const [result] = await once(worker, "message", { signal: AbortSignal.any([cancelled, timeout]) });
      worker.unref();
      this.#idleTimer = setTimeout(() => void this.stop(), analysisIdleMs).unref();
      return result;
    } catch (error) {
      worker.on("error", () => {});
      await this.stop();
      cancelled.throwIfAborted();
      if (timeout.aborted) throw new UserError(`The check was stopped after ${analysisTimeoutMs} ms. Send less code.`);
      throw explain(error as NodeJS.ErrnoException);
    }
  }
}

/** abaplint's own messages quote the code, so they must not reach the log. */
function explain({ code, name, message }: NodeJS.ErrnoException): Error {
  if (code === "ERR_WORKER_OUT_OF_MEMORY") return new UserError("The check ran out of memory. Send less code.");
  if (name === "RangeError") return new UserError("The code is nested too deeply to be checked.");
  if (code?.endsWith("MODULE_NOT_FOUND")) return new Error(message);
  return new UserError(`abaplint could not analyse this code: ${message.slice(0, 200)}`);
}

export const analyser: Service<Analyser> = {
  create: (context) => new Analyser(context),
  close: (instance) => instance.stop(),
};
