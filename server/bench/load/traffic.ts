import { once } from "node:events";
import { request, type IncomingMessage, type RequestOptions } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { messageOf } from "../../../shared/src/errors.ts";
import { readQueries } from "../queries.ts";

const queries = readQueries(fileURLToPath(new URL("../queries.jsonl", import.meta.url))).map(({ query }) => query);
const HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const HELLO = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "load", version: "1" } };

interface Result {
  isError?: boolean;
  structuredContent?: { results: { id: string }[] };
}

/** Sends MCP requests, never twice, and tallies how they end. */
export class Traffic {
  readonly #url: string;
  readonly #milliseconds: number[] = [];
  readonly #failures: Record<string, number> = {};
  readonly #started = performance.now();
  #sent = 0;

  constructor(origin: string) {
    this.#url = `${origin}/mcp`;
  }

  get failed(): number {
    return this.#sent - this.#milliseconds.length;
  }

  /** On a connection of its own, and never followed up. */
  async initialize(): Promise<void> {
    await this.#send("initialize", HELLO, { agent: false });
  }

  /** Gives the id of the best hit. */
  async search(): Promise<string | undefined> {
    const query = queries[this.#sent % queries.length];
    const result = await this.#send("tools/call", { name: "search", arguments: { query } });
    return result?.structuredContent?.results[0]?.id;
  }

  async searchAndFetch(): Promise<void> {
    const id = await this.search();
    if (id) await this.#send("tools/call", { name: "fetch", arguments: { id } });
  }

  summary(): object {
    const sorted = this.#milliseconds.toSorted((a, b) => a - b);
    const percentile = (share: number): number => Number(sorted[Math.floor(sorted.length * share)]?.toFixed(1));
    return {
      requests: this.#sent,
      failures: this.#failures,
      perSecond: Math.round(sorted.length / ((performance.now() - this.#started) / 1000)),
      p50Ms: percentile(0.5),
      p95Ms: percentile(0.95),
    };
  }

  async #send(method: string, params: object, options: RequestOptions = {}): Promise<Result | undefined> {
    const started = performance.now();
    const body = JSON.stringify({ jsonrpc: "2.0", id: this.#sent++, method, params });
    try {
      const sending = request(this.#url, { method: "POST", headers: HEADERS, ...options }).end(body);
      const [response] = (await once(sending, "response")) as [IncomingMessage];
      if (response.statusCode !== 200) throw new Error(`HTTP ${response.resume().statusCode}`);
      const { result } = (await json(response)) as { result?: Result };
      if (!result || result.isError) throw new Error(`${method} failed`);
      this.#milliseconds.push(performance.now() - started);
      return result;
    } catch (error) {
      this.#failures[messageOf(error)] = (this.#failures[messageOf(error)] ?? 0) + 1;
      return undefined;
    }
  }
}

/** `clients` at once, each doing `work` again and again while `goOn` holds. */
export async function inParallel(clients: number, goOn: () => boolean, work: () => Promise<unknown>): Promise<void> {
  const client = async (): Promise<void> => {
    while (goOn()) await work();
  };
  await Promise.all(Array.from({ length: clients }, client));
}

export function forSeconds(seconds: number): () => boolean {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() < end;
}

export function times(count: number): () => boolean {
  return () => count-- > 0;
}
