import { integer, list, text, type SettingsTable } from "../settings/setting.ts";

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
    schema: list,
    fallback: "",
    help: "Host names that clients may use, besides localhost.",
  },
  allowedOrigins: {
    variable: "MCP_ALLOWED_ORIGINS",
    schema: list,
    fallback: "",
    help: "Origins whose pages may call the server, besides localhost.",
  },
  bearerToken: {
    variable: "MCP_BEARER_TOKEN",
    schema: text,
    help: "When set, clients must send it as `Authorization: Bearer`.",
  },
} satisfies SettingsTable;
