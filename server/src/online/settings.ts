import type { SettingsTable } from "../settings/setting.ts";

export const onlineSettings = {} satisfies SettingsTable;
