import type { SettingsTable } from "../settings/setting.ts";

export const codeSettings = {} satisfies SettingsTable;
