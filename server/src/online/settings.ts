import { z } from "zod";
import { choice, httpUrl, integer, list, text, type SettingsTable } from "../settings/setting.ts";

export const SITE_IDS = ["sap-help", "sap-community", "software-heroes", "discovery-center"] as const;

const siteRoot = httpUrl
  .refine((url) => !/[@?#]/.test(url), "must hold no password, query or fragment")
  .transform((url) => url.replace(/\/$/, ""));
const timeout = integer(100, 600_000);

export const onlineSettings = {
  sites: {
    variable: "SAP_DOCS_LIVE_SOURCES",
    schema: list.pipe(z.array(choice(...SITE_IDS, "none"))),
    fallback: SITE_IDS.join(),
    help: "The live services that may be called, or `none`.",
  },
  searchDeadlineMs: {
    variable: "SAP_DOCS_LIVE_DEADLINE_MS",
    schema: timeout,
    fallback: "3000",
    help: "`search` answers within this time with what the live sources have sent.",
  },
  pauseMs: {
    variable: "SAP_DOCS_LIVE_PAUSE_MS",
    schema: integer(0),
    fallback: "30000",
    help: "How long `search` leaves a source alone after three failures in a row.",
  },
  timeoutMs: {
    variable: "SAP_DOCS_LIVE_TIMEOUT_MS",
    schema: timeout,
    fallback: "10000",
    help: "Limit of one request to SAP Help or SAP Community.",
  },
  cacheMs: {
    variable: "SAP_DOCS_LIVE_CACHE_TTL_MS",
    schema: integer(0),
    fallback: "600000",
    help: "How long replies of SAP Help and SAP Community stay in memory; 0 keeps none.",
  },
  concurrency: {
    variable: "SAP_DOCS_LIVE_CONCURRENCY",
    schema: integer(1, 64),
    fallback: "6",
    help: "Requests open at once to one host.",
  },
  helpUrl: {
    variable: "SAP_HELP_URL",
    schema: siteRoot,
    fallback: "https://help.sap.com",
    help: "Where requests for SAP Help go.",
  },
  communityUrl: {
    variable: "SAP_COMMUNITY_URL",
    schema: siteRoot,
    fallback: "https://community.sap.com",
    help: "Where requests for SAP Community go.",
  },
  heroesUrl: {
    variable: "SOFTWARE_HEROES_URL",
    schema: siteRoot,
    fallback: "https://software-heroes.com",
    help: "Where requests for Software Heroes go.",
  },
  heroesClient: {
    variable: "SOFTWARE_HEROES_CLIENT",
    schema: text.regex(/^[ -~]+$/, "must be printable ASCII"),
    fallback: "sap-docs-mcp",
    help: "The `X-Client` name sent to Software Heroes.",
  },
  heroesTimeoutMs: {
    variable: "SOFTWARE_HEROES_TIMEOUT_MS",
    schema: timeout,
    fallback: "10000",
    help: "Limit of one request to Software Heroes.",
  },
  heroesCacheMs: {
    variable: "SOFTWARE_HEROES_CACHE_TTL_MS",
    schema: integer(0),
    fallback: "86400000",
    help: "How long its replies stay in memory; 0 keeps none.",
  },
  discoveryUrl: {
    variable: "DISCOVERY_CENTER_URL",
    schema: siteRoot,
    fallback: "https://discovery-center.cloud.sap",
    help: "Where requests for the Discovery Center go.",
  },
  discoveryTimeoutMs: {
    variable: "DISCOVERY_CENTER_TIMEOUT_MS",
    schema: timeout,
    fallback: "15000",
    help: "Limit of one request to the Discovery Center.",
  },
  discoveryCacheMs: {
    variable: "DISCOVERY_CENTER_CACHE_TTL_MS",
    schema: integer(0),
    fallback: "3600000",
    help: "How long its replies stay in memory; 0 keeps none.",
  },
} satisfies SettingsTable;
