import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { PRODUCT_VERSION } from "../../../shared/src/version.ts";
import type { Context } from "../context.ts";
import { serverStatus } from "../status.ts";
import { toolCalls, type ToolCallEvent } from "../tools/call-tool.ts";

const SECONDS = [0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

/** Label values come from the server's own routes and tools, never from a client, so their number is bounded. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #requests: Counter<"route" | "status">;
  readonly #requestSeconds: Histogram<"route">;
  #watchingProcess = false;

  constructor(context: Context, openCalls: () => number) {
    const registers = [this.#registry];
    const named = (name: string, help: string) => ({ name: `sap_docs_${name}`, help, registers });
    this.#requests = new Counter({
      ...named("http_requests_total", "HTTP requests."),
      labelNames: ["route", "status"],
    });
    this.#requestSeconds = new Histogram({
      ...named("http_request_duration_seconds", "Time to answer an HTTP request."),
      labelNames: ["route"],
      buckets: SECONDS,
    });
    const toolSeconds = new Histogram({
      ...named("tool_call_duration_seconds", "Time to answer a tool call."),
      labelNames: ["tool", "outcome"],
      buckets: SECONDS,
    });
    toolCalls.subscribe((event) => {
      const { tool, failed, seconds } = event as ToolCallEvent;
      toolSeconds.observe({ tool, outcome: failed ? "error" : "ok" }, seconds);
    });
    const gauge = (name: string, help: string, read: () => number): Gauge =>
      new Gauge({
        ...named(name, help),
        collect() {
          this.set(read());
        },
      });
    gauge("open_calls", "Calls that count toward MCP_MAX_CONCURRENT.", openCalls);
    gauge("index_built_timestamp_seconds", "When the index being served was built; 0 without one.", () => {
      const { index } = serverStatus(context);
      return index ? Date.parse(index.builtAt) / 1000 : 0;
    });
    new Gauge({
      ...named("info", "What is being served."),
      labelNames: ["version", "variant", "content_version", "search", "status"],
      collect() {
        const { variant, index, search, status } = serverStatus(context);
        this.reset();
        this.set(
          { version: PRODUCT_VERSION, variant, content_version: index?.contentVersion ?? "", search, status },
          1,
        );
      },
    });
  }

  countRequest(route: string, status: number, seconds: number): void {
    this.#requests.inc({ route, status });
    this.#requestSeconds.observe({ route }, seconds);
  }

  async scrape(): Promise<Response> {
    // Watching the event loop wakes the process 100 times a second, so it starts with the first scrape.
    if (!this.#watchingProcess) collectDefaultMetrics({ register: this.#registry });
    this.#watchingProcess = true;
    return new Response(await this.#registry.metrics(), { headers: { "content-type": this.#registry.contentType } });
  }
}
