import PQueue from "p-queue";
import type { Context, Service } from "../context.ts";
import type { Call } from "../tools/tool.ts";
import { PortalFailure } from "./failure.ts";
import { Portal, type Turn } from "./portal.ts";
import { sessionFile } from "./session-file.ts";
import { callTimeoutMs } from "./settings.ts";

type Work<Result> = (portal: Portal, turn: Turn) => Promise<Result>;

class PortalQueue {
  readonly #context: Context;
  readonly #queue = new PQueue({ concurrency: 1 });
  #portal?: Portal;

  constructor(context: Context) {
    this.#context = context;
  }

  run<Result>(work: Work<Result>, callerLeft: AbortSignal): Promise<Result> {
    const timeout = new AbortController();
    const signal = AbortSignal.any([callerLeft, timeout.signal]);
    const task = async (): Promise<Result> => {
      const tooLong = (): void => timeout.abort(new PortalFailure("down", "The call took too long.", true));
      const timer = setTimeout(tooLong, callTimeoutMs(this.#context.settings.notes)).unref();
      const portal = this.#currentPortal();
      try {
        return await work(portal, { signal });
      } finally {
        clearTimeout(timer);
        await portal.session.saveWhenDue();
      }
    };
    return this.#queue.add(task, { signal });
  }

  async close(): Promise<void> {
    await this.#portal?.close();
  }

  #currentPortal(): Portal {
    const file = this.#context.use(sessionFile);
    if (this.#portal && this.#portal.session.stamp !== file.find()?.stamp) {
      void this.#portal.close().catch(() => {});
      this.#portal = undefined;
    }
    return (this.#portal ??= new Portal(this.#context, file.require()));
  }
}

const portalQueue: Service<PortalQueue> = {
  create: (context) => new PortalQueue(context),
  close: (queue) => queue.close(),
};

/** Calls run one at a time, each with a timeout. One whose signal ends while it waits is dropped. */
export function withPortal<Result>({ context, signal }: Call, work: Work<Result>): Promise<Result> {
  return context.use(portalQueue).run(work, signal);
}
