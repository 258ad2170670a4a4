import { UserError } from "../../../../shared/src/errors.ts";
import type { LiveSource } from "../../live/live-source.ts";
import { ownUrl, whyTurnedOff } from "../../live/site.ts";
import { helpSite } from "../sites.ts";
import { ID_PREFIX, locate, placeOf } from "./ids.ts";
import { fetchHelpPage } from "./page.ts";
import { searchHelp } from "./search.ts";

export const helpSource: LiveSource = {
  id: helpSite.id,
  label: helpSite.label,
  weight: 0.8,
  ranked: true,
  enabled: (context) => !whyTurnedOff(helpSite, context),
  search: searchHelp,
  owns: (id, context) => id.startsWith(ID_PREFIX) || Boolean(ownUrl(helpSite, id, context)),
  async fetch(id, call) {
    const url = ownUrl(helpSite, id, call.context);
    const place = url ? locate(url) : placeOf(id);
    if (!place) throw new UserError("That SAP Help address is not a documentation page (/docs/, /doc/ or /viewer/).");
    return fetchHelpPage(place, call);
  },
};
