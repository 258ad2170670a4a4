/** Values are `ChangeLog`, under the distribution's name. */
export const UI5_CHANGES = "ui5-changes";
/** Values map a position in `ChangeLog.texts` to its commit's URL, under `<distribution> <version>`. */
export const UI5_COMMITS = "ui5-commits";
/** Values are `WhatsNew[]`, under the minor version. SAPUI5 only. */
export const UI5_WHATS_NEW = "ui5-whats-new";

export const DISTRIBUTIONS = ["SAPUI5", "OpenUI5"] as const;
export type Distribution = (typeof DISTRIBUTIONS)[number];

/** In the order in which they matter to an upgrade. */
export const CHANGE_TYPES = ["DEPRECATED", "FEATURE", "FIX"] as const;
export type ChangeType = (typeof CHANGE_TYPES)[number];

/** Each distinct change once, however many releases it was back-ported to. */
export interface ChangeLog {
  generatedAt: string;
  /** Oldest first. `changes` are positions in `texts`. */
  releases: { version: string; date?: string; changes: number[] }[];
  /** That of a deprecation starts with `[<class>#<member>]`. */
  texts: string[];
  /** For each text, a position in `groups`. */
  groupOf: number[];
  groups: { type: ChangeType; library: string }[];
}

export interface WhatsNew {
  version: string;
  title: string;
  description: string;
  type?: string;
  action?: string;
  category?: string;
  validAsOf?: string;
  url?: string;
  id?: number | string;
}
