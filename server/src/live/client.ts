import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import { UserError } from "../../../shared/src/errors.ts";
import type { Context, Service } from "../context.ts";
import type { Call } from "../tools/tool.ts";
import { untilAborted, withDeadline } from "./abort.ts";
import { exchange, type Outgoing, type Reply } from "./exchange.ts";
import { SiteError, whyTurnedOff, type Site } from "./site.ts";

const CACHE_CHARACTERS = 8_000_000;
const MAX_RETRY_AFTER_MS = 3_600_000;

export interface SiteRequest<Value> {
  /** From the site's root, with its query. */
  path: string;
  headers?: Record<string, string>;
  form?: URLSearchParams;
  /** Throws when the reply is not what was asked for, which keeps it out of the cache. */
  read(reply: Reply): Value;
}

interface Flight {
  value: Promise<unknown>;
  controller: AbortController;
  waiting: number;
}

/** Every request to a public service passes through here. Callers share values and must not change them. */
class LiveClient {
  readonly #context: Context;
  readonly #cache = new LRUCache<string, { value: unknown }>({ max: 1000, maxSize: CACHE_CHARACTERS });
  readonly #flights = new Map<string, Flight>();
  readonly #queues = new Map<string, PQueue>();
  readonly #retryAt = new Map<Site, number>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** Identical requests share one flight, which ends when the last of their callers leaves. */
  async request<Value>(site: Site, request: SiteRequest<Value>, signal: AbortSignal): Promise<Value> {
    const turnedOff = whyTurnedOff(site, this.#context);
    if (turnedOff) throw new UserError(turnedOff);
    signal.throwIfAborted();
    const key = `${site.id} ${request.path} ${request.form ?? ""}`;
    const cached = this.#cache.get(key);
    if (cached) return cached.value as Value;

    const flight = this.#flights.get(key) ?? this.#takeOff(key, site, request);
    flight.waiting++;
    try {
      return (await untilAborted(flight.value, signal)) as Value;
    } finally {
      if (--flight.waiting === 0) {
        this.#flights.delete(key);
        flight.controller.abort();
      }
    }
  }

  #takeOff(key: string, site: Site, { path, headers, form, read }: SiteRequest<unknown>): Flight {
    const { baseUrl, timeoutMs, cacheMs } = site.access(this.#context.settings.online);
    const outgoing = { url: baseUrl + path, headers: { accept: "application/json", ...headers }, form };
    const controller = new AbortController();
    const late = (): Error => new SiteError(site, "timeout", `timed out after ${timeoutMs / 1000} s`);
    const value = withDeadline({ ms: timeoutMs, late, parent: controller.signal }, async (signal) => {
      const reply = await this.#queueOf(baseUrl).add(() => this.#send(site, outgoing, signal), { signal });
      const value = read(reply);
      if (cacheMs > 0) this.#cache.set(key, { value }, { ttl: cacheMs, size: key.length + reply.text.length });
      return value;
    });
    const flight = { value, controller, waiting: 0 };
    this.#flights.set(key, flight);
    return flight;
  }

  #queueOf(baseUrl: string): PQueue {
    const { host } = new URL(baseUrl);
    const { concurrency } = this.#context.settings.online;
    if (!this.#queues.has(host)) this.#queues.set(host, new PQueue({ concurrency }));
    return this.#queues.get(host)!;
  }

  async #send(site: Site, outgoing: Outgoing, signal: AbortSignal): Promise<Reply> {
    if (Date.now() < (this.#retryAt.get(site) ?? 0)) throw this.#rateLimited(site);
    const reply = await exchange(site, outgoing, { context: this.#context, signal });
    const { status, retryAfter } = reply;
    if (status === 429) {
      const waitMs = Number(retryAfter) * 1000 || Date.parse(retryAfter ?? "") - Date.now() || 0;
      this.#retryAt.set(site, Date.now() + Math.min(waitMs, MAX_RETRY_AFTER_MS));
      throw this.#rateLimited(site);
    }
    if (status === 401 || status === 403) throw new SiteError(site, "refused", `access refused (HTTP ${status})`);
    if (status === 404) throw new SiteError(site, "rejected", "not found (HTTP 404)");
    if (status >= 300) throw new SiteError(site, "rejected", `failed with HTTP ${status}`);
    return reply;
  }

  #rateLimited(site: Site): SiteError {
    const seconds = Math.ceil((this.#retryAt.get(site)! - Date.now()) / 1000);
    const when = seconds > 0 ? `in ${seconds} s` : "later";
    return new SiteError(site, "refused", `too many requests (HTTP 429); try again ${when}`);
  }
}

const liveClient: Service<LiveClient> = { create: (context) => new LiveClient(context) };

export function requestSite<Value>(site: Site, request: SiteRequest<Value>, call: Call): Promise<Value> {
  return call.context.use(liveClient).request(site, request, call.signal);
}
