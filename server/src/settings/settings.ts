import { dataFolder, modelsFolder } from "../../../shared/src/locations.ts";
import { selectVariant, type Variant } from "../../../shared/src/variant.ts";
import { codeSettings } from "../code/settings.ts";
import { httpSettings } from "../http/settings.ts";
import { notesSettings } from "../notes/settings.ts";
import { onlineSettings } from "../online/settings.ts";
import { coreSettings } from "./core.ts";
import { readSettings, type SettingsOf } from "./setting.ts";

export interface Settings extends SettingsOf<typeof coreSettings> {
  variant: Variant;
  dataFolder: string;
  modelsFolder: string;
  http: SettingsOf<typeof httpSettings>;
  online: SettingsOf<typeof onlineSettings>;
  notes: SettingsOf<typeof notesSettings>;
  code: SettingsOf<typeof codeSettings>;
}

export function loadSettings(env: NodeJS.ProcessEnv): Settings {
  return {
    ...readSettings(coreSettings, env),
    variant: selectVariant(env),
    dataFolder: dataFolder(env),
    modelsFolder: modelsFolder(env),
    http: readSettings(httpSettings, env),
    online: readSettings(onlineSettings, env),
    notes: readSettings(notesSettings, env),
    code: readSettings(codeSettings, env),
  };
}
