const FAILURES_BEFORE_PAUSE = 3;

/** Whether a source is worth waiting for. */
export class Breaker {
  readonly #pauseMs: number;
  #failures = 0;
  #lastFailure?: Error;
  #nextTrial = 0;

  constructor(pauseMs: number) {
    this.#pauseMs = pauseMs;
  }

  /** The latest failure, while the source is being skipped. */
  get skippedFor(): Error | undefined {
    return this.#failures >= FAILURES_BEFORE_PAUSE ? this.#lastFailure : undefined;
  }

  /** True once after each pause. */
  claimTrial(): boolean {
    if (performance.now() < this.#nextTrial) return false;
    this.#nextTrial = Infinity;
    return true;
  }

  succeeded(): void {
    this.#failures = 0;
  }

  failed(error: Error): void {
    this.#failures++;
    this.#lastFailure = error;
    this.#nextTrial = performance.now() + this.#pauseMs;
  }
}
