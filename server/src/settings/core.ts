import { expandPath } from "../../../shared/src/locations.ts";
import { choice, flag, integer, text, type SettingsTable } from "./setting.ts";

const path = text.transform(expandPath);

export const coreSettings = {
  indexFile: {
    variable: "SAP_DOCS_INDEX",
    schema: path,
    help: "A `docs.sqlite` to serve instead of the current one in the data folder.",
  },
  offline: {
    variable: "SAP_DOCS_OFFLINE",
    schema: flag,
    fallback: "false",
    help: "Open no outbound connection, and unlist the live-only tools. The same as `--offline`.",
  },
  defaultResults: {
    variable: "RETURN_K",
    schema: integer(1, 100),
    fallback: "8",
    help: "Hits of a `search` without `k`.",
  },
  vocabularyFile: {
    variable: "SAP_DOCS_VOCABULARY",
    schema: path,
    help: "A JSON file of your own abbreviations and translations, added to the built-in ones.",
  },
  logLevel: {
    variable: "LOG_LEVEL",
    schema: choice("debug", "info", "warn", "error", "silent"),
    fallback: "info",
    help: "`debug`, `info`, `warn`, `error` or `silent`. Logs go to stderr.",
  },
  logFormat: {
    variable: "LOG_FORMAT",
    schema: choice("text", "json"),
    fallback: "text",
    help: "`text` or `json`.",
  },
} satisfies SettingsTable;
