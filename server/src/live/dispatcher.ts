import { EnvHttpProxyAgent, type Dispatcher } from "undici";
import { UserError } from "../../../shared/src/errors.ts";
import type { Service } from "../context.ts";

/** Connections to outside services, through `HTTPS_PROXY` unless `NO_PROXY` applies. Load it with `await import()`. */
export const dispatcher: Service<Dispatcher> = {
  create({ settings }) {
    if (settings.offline) throw new UserError("This server runs with --offline and opens no outbound connection.");
    try {
      return new EnvHttpProxyAgent();
    } catch {
      // The value is left out because it may hold a password.
      throw new UserError("HTTPS_PROXY and HTTP_PROXY must be URLs such as http://proxy.example:8080.");
    }
  },
  close: (agent) => agent.destroy(),
};
