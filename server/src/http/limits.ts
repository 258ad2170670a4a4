import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Settings } from "../settings/settings.ts";
import { clientIdentifier, isLoopback } from "./client-address.ts";
import { clientLeft, Refusal, type Exchange } from "./refusal.ts";
import { HOSTED_RATE_LIMIT } from "./settings.ts";

const WINDOW_SECONDS = 60;
/** Of all places, while clients are told apart. */
const SHARE_OF_ONE_CLIENT = 1 / 4;

const retryAfter = (seconds: number) => ({ headers: { "retry-after": String(seconds) } });

export const busy = (): Refusal => new Refusal(503, "The server is busy. Try again in a second.", retryAfter(1));

/** How many calls may be open at once, and how many each client may make in a minute. Nothing is queued. */
export class Limits {
  /** Calls being received, worked on or sent. */
  open = 0;
  readonly #maxOpen: number;
  readonly #openByClient = new Map<string, number>();
  readonly #clientOf: ReturnType<typeof clientIdentifier>;
  readonly #rate?: RateLimiterMemory;

  constructor({ host, trustedProxies, rateLimit, maxConcurrent }: Settings["http"]) {
    this.#maxOpen = maxConcurrent;
    this.#clientOf = clientIdentifier(trustedProxies);
    const points = rateLimit ?? (isLoopback(host) && trustedProxies.length === 0 ? 0 : HOSTED_RATE_LIMIT);
    if (points > 0) this.#rate = new RateLimiterMemory({ points, duration: WINDOW_SECONDS });
  }

  /** Counts `calls` until the answer has been sent, or throws a `Refusal`. */
  async admit(c: Exchange, calls: number): Promise<void> {
    const { incoming, outgoing } = c.env;
    const client = this.#rate ? this.#clientOf(incoming) : "";
    if (this.#rate) await this.#countAgainstClient(this.#rate, client, calls);
    if (outgoing.destroyed) throw clientLeft();
    if (this.open + calls > this.#maxOpen) throw busy();
    this.#hold(client, calls);
    outgoing.once("close", () => this.#hold(client, -calls));
  }

  async #countAgainstClient(rate: RateLimiterMemory, client: string, calls: number): Promise<void> {
    const { consumedPoints, msBeforeNext } = await rate.penalty(client, calls);
    if (consumedPoints > rate.points) {
      const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
      const message = `More than ${rate.points} calls in a minute. Try again in ${seconds} s.`;
      throw new Refusal(429, message, retryAfter(seconds));
    }
    const share = Math.ceil(this.#maxOpen * SHARE_OF_ONE_CLIENT);
    if ((this.#openByClient.get(client) ?? 0) + calls > share) {
      throw new Refusal(429, `More than ${share} calls at once. Wait for an answer first.`, retryAfter(1));
    }
  }

  #hold(client: string, calls: number): void {
    this.open += calls;
    const open = (this.#openByClient.get(client) ?? 0) + calls;
    if (open > 0) this.#openByClient.set(client, open);
    else this.#openByClient.delete(client);
  }
}
