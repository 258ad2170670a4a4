import type { Server, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 50;

/** Ends a server without failing a request that it has taken. */
export class Drain {
  started = false;
  readonly #server: Server;
  readonly #open = new Set<ServerResponse>();

  constructor(server: Server) {
    this.#server = server;
    server.prependListener("request", (_request, response) => {
      if (this.started) response.shouldKeepAlive = false;
      this.#open.add(response);
      response.on("close", () => this.#open.delete(response));
    });
  }

  /**
   * Goes on serving for `delayMs` while load balancers notice, then closes the port and gives open requests
   * `timeoutMs`. `hurry` cuts both short. Gives the number of requests that were cut off.
   */
  async run(delayMs: number, timeoutMs: number, hurry: AbortSignal): Promise<number> {
    this.started = true;
    for (const response of this.#open) response.shouldKeepAlive = false;
    const pauseWhile = async (condition: () => boolean, ms: number): Promise<void> => {
      const deadline = performance.now() + ms;
      do await sleep(POLL_MS);
      while (condition() && performance.now() < deadline && !hurry.aborted);
    };
    await pauseWhile(() => true, delayMs);
    this.#server.close();
    await pauseWhile(() => this.#open.size > 0, timeoutMs);
    const cutOff = this.#open.size;
    this.#server.closeAllConnections();
    return cutOff;
  }
}
