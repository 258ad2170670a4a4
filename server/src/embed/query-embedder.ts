import { Worker } from "node:worker_threads";
import { messageOf, UserError } from "../../../shared/src/errors.ts";
import { builtFile } from "../../../shared/src/locations.ts";
import { hasModel } from "../../../shared/src/model/model.ts";
import type { Service } from "../context.ts";

/** Runs the model on a second core, while the main thread does the keyword search. */
export class QueryEmbedder {
  readonly #modelsFolder: string;
  readonly #onFailure: (message: string) => void;
  readonly #waiting = new Map<number, (vector: Float32Array | undefined) => void>();
  #worker?: Worker;
  #failure?: string;
  #nextId = 0;

  constructor(modelsFolder: string, onFailure: (message: string) => void) {
    this.#modelsFolder = modelsFolder;
    this.#onFailure = onFailure;
  }

  /** Why there are no vectors, if there are none. The server never downloads the model. */
  get problem(): string | undefined {
    if (this.#failure || this.#worker || hasModel(this.#modelsFolder)) return this.#failure;
    return "the model is not installed; `sap-docs index` downloads it";
  }

  /** A vector of length 1, or nothing when there is a `problem`. */
  embed(text: string): Promise<Float32Array | undefined> {
    if (this.problem) return Promise.resolve(undefined);
    const worker = (this.#worker ??= this.#start());
    const id = this.#nextId++;
    worker.ref();
    worker.postMessage({ id, text });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** The runtime aborts the process when that exits in the middle of an inference. */
  async drain(): Promise<void> {
    if (this.#waiting.size > 0) await this.embed("");
  }

  // Never terminated: once every thread that loaded the runtime has ended, no new one can load it.
  #start(): Worker {
    const worker = new Worker(builtFile("server", "embed.worker"), {
      workerData: this.#modelsFolder,
      resourceLimits: { maxYoungGenerationSizeMb: 3 },
    });
    worker.on("message", ({ id, vector }: { id: number; vector: Float32Array }) => {
      this.#waiting.get(id)?.(vector);
      this.#waiting.delete(id);
      if (this.#waiting.size === 0) worker.unref();
    });
    worker.on("error", (error) => {
      this.#onFailure(messageOf(error));
      this.#failure = error.name === UserError.name ? error.message : "the model did not load; see the server's log";
      for (const resolve of this.#waiting.values()) resolve(undefined);
      this.#waiting.clear();
    });
    return worker;
  }
}

export const queryEmbedder: Service<QueryEmbedder> = {
  create: ({ settings, log }) =>
    new QueryEmbedder(settings.modelsFolder, (cause) => log.error(`Only keyword search is available: ${cause}`)),
  close: (embedder) => embedder.drain(),
};
