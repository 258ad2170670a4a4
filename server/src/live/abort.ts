/** Settles like `work`, or rejects as soon as `signal` ends, whether or not the work heeds it. */
export function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort, { once: true });
    if (signal.aborted) abort();
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Gives `work` a signal that ends with `parent`, after `ms` with the reason `late()`, or when the work is over. */
export async function withDeadline<Value>(
  { ms, late, parent }: { ms: number; late: () => Error; parent?: AbortSignal },
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  parent?.throwIfAborted();
  const controller = new AbortController();
  const follow = (): void => controller.abort(parent!.reason);
  parent?.addEventListener("abort", follow);
  const timer = setTimeout(() => controller.abort(late()), ms).unref();
  try {
    return await untilAborted(work(controller.signal), controller.signal);
  } finally {
    clearTimeout(timer);
    parent?.removeEventListener("abort", follow);
    controller.abort();
  }
}
