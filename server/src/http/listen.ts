import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import type { Context } from "../context.ts";
import { createApp } from "./app.ts";

/** Serves until SIGINT or SIGTERM. `onListening` runs once the port is open. */
export async function serveHttp(context: Context, port: number, onListening: () => void): Promise<void> {
  const { host } = context.settings.http;
  const server = serve({ fetch: createApp(context).fetch, hostname: host, port });
  await once(server, "listening");
  context.log.info(`Serving http://${host}:${(server.address() as AddressInfo).port}/mcp`);
  onListening();
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  await new Promise((resolve) => server.close(resolve));
}
