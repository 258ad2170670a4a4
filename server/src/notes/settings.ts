import { expandPath } from "../../../shared/src/locations.ts";
import { flag, httpUrl, integer, text, type SettingsOf, type SettingsTable } from "../settings/setting.ts";

export const SESSION_FOLDER = ".sap-notes-mcp";

const path = text.transform(expandPath);

/** A browser's address bar encodes the braces of a pasted placeholder. */
const template = (name: string) =>
  httpUrl
    .transform((url) => url.replace(new RegExp(`%7B${name}%7D`, "gi"), `{${name}}`))
    .refine((url) => url.includes(`{${name}}`), `must contain {${name}}`);

export const notesSettings = {
  enabled: {
    variable: "SAP_NOTES_ENABLED",
    schema: flag,
    help: "Unset, SAP Notes are offered over stdio and in the CLI. `true` adds HTTP if `MCP_BEARER_TOKEN` is set; `false` turns them off.",
  },
  sessionFile: {
    variable: "SAP_STATE_PATH",
    schema: path,
    fallback: `~/${SESSION_FOLDER}/session.json`,
    help: "The file that holds your portal session.",
  },
  userName: { variable: "SAP_USERNAME", schema: text, help: "Prefills the user field of the login form." },
  chromium: {
    variable: "SAP_CHROMIUM_PATH",
    schema: path,
    help: "Chromium, Chrome or Edge. Without it: Playwright's own Chromium, then the `PATH`.",
  },
  noteUrl: {
    variable: "SAP_NOTE_URL",
    schema: template("id"),
    fallback: "https://me.sap.com/notes/{id}",
    help: "A note's page.",
  },
  detailUrl: {
    variable: "SAP_NOTE_API_URL",
    schema: template("id"),
    fallback: "https://me.sap.com/backend/raw/sapnotes/Detail?q={id}&t=E&isVTEnabled=false",
    help: "A note as JSON; `t` is the language.",
  },
  searchUrl: {
    variable: "SAP_SEARCH_URL",
    schema: template("query"),
    fallback: "https://me.sap.com/search?q={query}&tab=notes",
    help: "The portal's search page, read when Coveo fails.",
  },
  probeUrl: {
    variable: "SAP_PROBE_URL",
    schema: httpUrl,
    fallback: "https://me.sap.com/notes/2170696",
    help: "The page that is opened to sign in and to check the session.",
  },
  coveoOrganisation: {
    variable: "SAP_COVEO_ORG",
    schema: text.regex(/^[a-z0-9-]+$/i, "must hold only letters, digits and hyphens"),
    fallback: "sapamericaproductiontyfzmfz0",
    help: "SAP's organisation at Coveo, the portal's search service.",
  },
  coveoTokenUrl: {
    variable: "SAP_COVEO_TOKEN_URL",
    schema: httpUrl,
    fallback: "https://me.sap.com/backend/raw/coveo/CoveoToken",
    help: "Issues short-lived search tokens.",
  },
  coveoSearchUrl: {
    variable: "SAP_COVEO_SEARCH_URL",
    schema: httpUrl,
    help: "The search endpoint; `https://<org>.org.coveo.com/rest/search/v2?organizationId=<org>` by default.",
  },
  coveoSearchHub: {
    variable: "SAP_COVEO_SEARCH_HUB",
    schema: text,
    fallback: "SAP for Me",
    help: "Coveo's search hub.",
  },
  apiTimeoutMs: {
    variable: "SAP_API_TIMEOUT_MS",
    schema: integer(1, 3_600_000),
    fallback: "60000",
    help: "Longest wait for one reply of the portal or Coveo.",
  },
  navigationTimeoutMs: {
    variable: "SAP_NAV_TIMEOUT_MS",
    schema: integer(1, 3_600_000),
    fallback: "60000",
    help: "Longest wait for a page to load in the browser.",
  },
  networkIdleTimeoutMs: {
    variable: "SAP_NETWORK_IDLE_TIMEOUT_MS",
    schema: integer(0, 3_600_000),
    fallback: "4000",
    help: "Longest wait for a loaded page's requests to end.",
  },
  renderSettleMs: {
    variable: "SAP_RENDER_SETTLE_MS",
    schema: integer(0, 3_600_000),
    fallback: "2500",
    help: "Further wait for a page to draw itself.",
  },
  browserIdleMs: {
    variable: "SAP_IDLE_TIMEOUT_MS",
    schema: integer(0),
    fallback: "600000",
    help: "An unused headless browser closes after this long; 0 keeps it open.",
  },
} satisfies SettingsTable;

export type NotesSettings = SettingsOf<typeof notesSettings>;

const BROWSER_START_MS = 30_000;

/** For a whole call: one request, and one page in a browser that has to start first. */
export function callTimeoutMs(settings: NotesSettings): number {
  const { apiTimeoutMs, navigationTimeoutMs, networkIdleTimeoutMs, renderSettleMs } = settings;
  return apiTimeoutMs + BROWSER_START_MS + navigationTimeoutMs + networkIdleTimeoutMs + renderSettleMs;
}
