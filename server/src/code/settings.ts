import { integer, type SettingsTable } from "../settings/setting.ts";

export const codeSettings = {
  analysisTimeoutMs: {
    variable: "SAP_DOCS_ANALYSIS_TIMEOUT_MS",
    schema: integer(1),
    fallback: "30000",
    help: "How long one `abap_lint` or `abap_check_clean_core` may run before it is stopped.",
  },
  analysisIdleMs: {
    variable: "SAP_DOCS_ANALYSIS_IDLE_MS",
    schema: integer(1),
    fallback: "120000",
    help: "How long abaplint stays in memory after its last use.",
  },
} satisfies SettingsTable;
