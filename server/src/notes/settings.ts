import type { SettingsTable } from "../settings/setting.ts";

export const notesSettings = {} satisfies SettingsTable;
