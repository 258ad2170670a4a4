import type { Context } from "../context.ts";

/** Notes are licensed to one person. A loopback address proves nothing, as a reverse proxy has one too. */
export function whyNotesAreOff({ settings, transport }: Context): string | undefined {
  if (settings.offline) return "SAP Notes need the network, and --offline is set.";
  if (settings.notes.enabled === false) return "SAP Notes are turned off by SAP_NOTES_ENABLED.";
  if (transport === "http" && !(settings.notes.enabled && settings.http.bearerToken)) {
    return "SAP Notes are licensed to one person. Over HTTP they need both SAP_NOTES_ENABLED=true and MCP_BEARER_TOKEN.";
  }
  return undefined;
}
