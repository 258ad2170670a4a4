import { isIPv6 } from "node:net";
import { z } from "zod";
import { flag, integer, list, text, type SettingsTable } from "../settings/setting.ts";

export const HOSTED_RATE_LIMIT = 600;

/** A list whose entries are brought into the form that requests carry. */
function listOf(normalise: (entry: string) => string | undefined, problem: string): z.ZodType<string[], string> {
  return list.transform((entries) => entries.map(normalise)).pipe(z.array(z.string(problem)));
}

function asHost(entry: string): string | undefined {
  const url = entry.includes("://") ? entry : `http://${isIPv6(entry) ? `[${entry}]` : entry}`;
  return entry.includes("*") ? undefined : URL.parse(url)?.hostname || undefined;
}

function asOrigin(entry: string): string | undefined {
  if (entry === "*") return entry;
  const url = entry.includes("*") ? null : URL.parse(entry);
  // Not `url.origin`, which is "null" for the schemes of browser extensions and editors.
  return url?.host ? `${url.protocol}//${url.host}` : undefined;
}

export const httpSettings = {
  host: { variable: "MCP_HOST", schema: text, fallback: "127.0.0.1", help: "Address to listen on." },
  port: {
    variable: "MCP_PORT",
    schema: integer(0, 65535),
    help: "Port. 3122 by default, 3124 for the `abap` variant; 3001 and 3002 with `start:http`.",
  },
  platformPort: {
    variable: "PORT",
    schema: integer(0, 65535),
    help: "The port that a platform assigns; wins over `MCP_PORT`.",
  },
  allowedHosts: {
    variable: "MCP_ALLOWED_HOSTS",
    schema: listOf(asHost, "must list host names without wildcards, such as docs.example.com"),
    fallback: "",
    help: "Host names that clients may use, besides localhost.",
  },
  allowedOrigins: {
    variable: "MCP_ALLOWED_ORIGINS",
    schema: listOf(asOrigin, "must be * or list origins, such as https://app.example.com"),
    fallback: "",
    help: "Origins whose pages may call the server, besides localhost; `*` for all.",
  },
  bearerToken: {
    variable: "MCP_BEARER_TOKEN",
    schema: text,
    help: "When set, clients must send it as `Authorization: Bearer`. Only the probes stay open.",
  },
  trustedProxies: {
    variable: "MCP_TRUST_PROXY",
    schema: list,
    fallback: "",
    help:
      "The proxies whose `X-Forwarded-For` is believed: how many there are, or their addresses, " +
      "CIDR ranges, `loopback` or `uniquelocal`.",
  },
  rateLimit: {
    variable: "MCP_RATE_LIMIT",
    schema: integer(0),
    help:
      `Calls a minute for each client; 0 for no limit. ${HOSTED_RATE_LIMIT} beyond loopback or with ` +
      "`MCP_TRUST_PROXY`, else 0.",
  },
  maxConcurrent: {
    variable: "MCP_MAX_CONCURRENT",
    schema: integer(1),
    fallback: "256",
    help: "Calls open at once; more get 503. Under a rate limit, one client may hold a quarter of them.",
  },
  maxBodyBytes: {
    variable: "MCP_MAX_BODY_BYTES",
    schema: integer(1024, 2 ** 28),
    fallback: "4194304",
    help: "The largest request body; a larger one gets 413.",
  },
  drainDelayMs: {
    variable: "MCP_DRAIN_DELAY_MS",
    schema: integer(0),
    fallback: "0",
    help: "How long a stopping server still takes requests, with `/readyz` failing, so that a load balancer notices.",
  },
  drainTimeoutMs: {
    variable: "MCP_DRAIN_TIMEOUT_MS",
    schema: integer(0),
    fallback: "20000",
    help: "How long a stopping server then waits for open requests.",
  },
  logQueries: {
    variable: "MCP_LOG_QUERIES",
    schema: flag,
    fallback: "false",
    help: "Put each query or fetched id in its request's log line.",
  },
} satisfies SettingsTable;
