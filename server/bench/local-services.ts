import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import type { Environment } from "./interfaces.ts";

// The tests' stand-ins are untyped, so they are loaded by a name that the type checker does not follow.
const fromTests = (path: string): string => new URL(`../test/${path}`, import.meta.url).href;

/** The live services and the Notes portal on loopback, uncached, so that what is timed is our own work. */
export async function startLocalServices(): Promise<{ env: Environment; stop(): Promise<void> }> {
  const replies = await import(fromTests("online/replies.ts"));
  const { LocalPortal } = await import(fromTests("notes/local-portal.ts"));
  const ten = Array.from({ length: 10 }, (_, at) => at + 1);
  const app = new Hono()
    .all("/help/*", (c) =>
      c.json(replies.helpResults(...ten.map((at) => replies.helpResult({}, String(at).padStart(32, "0"))))),
    )
    .all("/community/*", (c) => c.json(replies.posts(ten.map((at) => replies.post(at, `Draft handling, part ${at}`)))))
    .all("/heroes/*", (c) =>
      c.json(replies.articles(...ten.map((at) => replies.article(`/en/blog/draft-${at}`, `Drafts ${at}`)))),
    )
    .all("/discovery/*", (c) => {
      if (c.req.path.endsWith("/services")) return c.json(replies.catalogue);
      return c.json(
        c.req.path.endsWith(`/services/${replies.SERVICE_ID}`) ? replies.serviceDetails : replies.roadmap([]),
      );
    });
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const folder = mkdtempSync(join(tmpdir(), "sap-docs-bench-"));
  const portal = await LocalPortal.start(folder);
  portal.signIn();
  return {
    env: {
      ...portal.env,
      SAP_DOCS_LIVE_SOURCES: "",
      SAP_HELP_URL: `${origin}/help`,
      SAP_COMMUNITY_URL: `${origin}/community`,
      SOFTWARE_HEROES_URL: `${origin}/heroes`,
      DISCOVERY_CENTER_URL: `${origin}/discovery`,
      SAP_DOCS_LIVE_CACHE_TTL_MS: "0",
      SOFTWARE_HEROES_CACHE_TTL_MS: "0",
      DISCOVERY_CENTER_CACHE_TTL_MS: "0",
      SAP_NOTES_ENABLED: "true",
      MCP_BEARER_TOKEN: crypto.randomUUID(),
    },
    async stop() {
      server.close();
      await portal.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
