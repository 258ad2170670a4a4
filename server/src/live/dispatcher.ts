import { setMaxListeners } from "node:events";
import { EnvHttpProxyAgent, type buildConnector, type Dispatcher } from "undici";
import { UserError } from "../../../shared/src/errors.ts";
import type { Service } from "../context.ts";
import { OFFLINE } from "./site.ts";

// Destroying an agent leaves sockets that are still connecting, and they would keep the process alive.
const connecting: Service<AbortController> = {
  create: () => new AbortController(),
  close: (controller) => controller.abort(),
};

/** Connections to outside services, through `HTTPS_PROXY` unless `NO_PROXY` applies. Load it with `await import()`. */
export const dispatcher: Service<Dispatcher> = {
  create(context) {
    if (context.settings.offline) throw new UserError(OFFLINE);
    const { signal } = context.use(connecting);
    setMaxListeners(0, signal);
    const sockets = { signal } as buildConnector.BuildOptions;
    try {
      return new EnvHttpProxyAgent({ connect: sockets, proxyTls: sockets });
    } catch {
      // The value is left out because it may hold a password.
      throw new UserError("HTTPS_PROXY and HTTP_PROXY must be URLs such as http://proxy.example:8080.");
    }
  },
  close: (agent) => agent.destroy(),
};
