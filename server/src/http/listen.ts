import cluster from "node:cluster";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { messageOf, UserError } from "../../../shared/src/errors.ts";
import type { Context } from "../context.ts";
import { urlHost } from "./access.ts";
import { createApp } from "./app.ts";
import { isLoopback } from "./client-address.ts";
import { Drain } from "./drain.ts";
import { closePipelinedResponses } from "./pipelining.ts";

const TIMEOUTS = {
  // To receive a request; the answer may take longer.
  requestTimeout: 30_000,
  connectionsCheckingInterval: 5_000,
  // Longer than proxies keep an idle connection (nginx 60 s, Cloud Foundry 90 s), so they never reuse a closing one.
  keepAliveTimeout: 95_000,
};

/** Under npm, one Ctrl-C arrives twice: from the terminal and from npm. */
const ECHO_MS = 500;

/** Serves until SIGINT or SIGTERM, then drains; a second signal ends it at once. */
export async function serveHttp(context: Context, port: number, onListening: () => void): Promise<void> {
  const { log, settings } = context;
  const { host, allowedHosts, drainDelayMs, drainTimeoutMs } = settings.http;
  const server = createServer(TIMEOUTS);
  closePipelinedResponses(server);
  const drain = new Drain(server);
  server.on("request", getRequestListener(createApp(context, () => drain.started).fetch));

  const [stop, hurry] = [new AbortController(), new AbortController()];
  let stoppedAt = Infinity;
  const onSignal = (): void => {
    if (performance.now() - stoppedAt > ECHO_MS) hurry.abort();
    stoppedAt = Math.min(stoppedAt, performance.now());
    stop.abort();
  };
  await open(server, host, port);
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  try {
    server.on("error", (error) => log.error(`A connection could not be accepted: ${error.message}`));
    log.info(`Serving http://${urlHost(host)}:${(server.address() as AddressInfo).port}/mcp`);
    if (!isLoopback(host) && allowedHosts.length === 0) {
      log.info("Clients that use a host name other than localhost are refused until it is in MCP_ALLOWED_HOSTS.");
    }
    onListening();
    await once(stop.signal, "abort");
    log.info("Stopping once the open requests are answered");
  } finally {
    const cutOff = await drain.run(drainDelayMs, drainTimeoutMs, hurry.signal);
    if (cutOff > 0) log.warn({ requests: cutOff }, "Stopped with requests unanswered");
    process.off("SIGINT", onSignal).off("SIGTERM", onSignal);
    // Under PM2, the channel to the primary would keep this process alive.
    if (cluster.worker?.isConnected()) cluster.worker.disconnect();
  }
}

async function open(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const another = `Choose another with ${process.env.PORT ? "PORT" : "MCP_PORT"}.`;
    if (code === "EADDRINUSE") throw new UserError(`Port ${port} is in use, perhaps by another sap-docs. ${another}`);
    if (code === "EACCES") throw new UserError(`This user may not open port ${port}. ${another}`);
    throw new UserError(`MCP_HOST must be an address of this machine, or 0.0.0.0 for all (${messageOf(error)}).`);
  }
}
