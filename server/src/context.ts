import { createLogger, type Logger } from "./log.ts";
import type { Settings } from "./settings/settings.ts";

export type Transport = "stdio" | "http" | "cli";

/** Something that outlives a request, such as a queue, a cache or a worker. */
export interface Service<Instance> {
  create(context: Context): Instance;
  close?(instance: Instance): void | Promise<void>;
}

/** What every tool receives. There is one for each process; nothing in it belongs to a client. */
export class Context {
  readonly settings: Settings;
  readonly transport: Transport;
  readonly log: Logger;
  readonly #instances = new Map<Service<unknown>, unknown>();

  constructor(settings: Settings, transport: Transport) {
    this.settings = settings;
    this.transport = transport;
    this.log = createLogger(settings);
  }

  /** The service's one instance, made on first use. */
  use<Instance>(service: Service<Instance>): Instance {
    if (!this.#instances.has(service)) this.#instances.set(service, service.create(this));
    return this.#instances.get(service) as Instance;
  }

  async close(): Promise<void> {
    const open = [...this.#instances];
    this.#instances.clear();
    await Promise.allSettled(open.map(async ([service, instance]) => service.close?.(instance)));
  }
}
