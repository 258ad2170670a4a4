import { UI5_WHATS_NEW, type WhatsNew } from "../../../../shared/src/datasets/ui5-changes.ts";
import { compareVersions, minorOf } from "../../../../shared/src/datasets/ui5-version.ts";
import type { DocsIndex } from "../../store/docs-index.ts";
import type { ChangeFilter } from "./changes.ts";
import { covers, type ReleaseRange } from "./release-range.ts";

/** SAP's What's New entries of a range: first those that call for action, then newest first. */
export function whatsNewIn(index: DocsIndex, range: ReleaseRange, mentions: ChangeFilter["mentions"]): WhatsNew[] {
  return index
    .derive(loadNews)
    .filter(({ version }) => (range.mode === "version" ? version === minorOf(range.to) : covers(range, version)))
    .filter(({ title, description }) => !mentions || mentions(`${title} ${description}`));
}

function loadNews(index: DocsIndex): WhatsNew[] {
  return index.records
    .withPrefix<WhatsNew[]>(UI5_WHATS_NEW, "")
    .flatMap(([, entries]) => entries)
    .sort((a, b) => urgency(b) - urgency(a) || compareVersions(b.version, a.version));
}

function urgency({ action, type }: WhatsNew): number {
  if (action === "Required") return 3;
  if (action === "Recommended") return 2;
  return type === "Deprecated" || type === "Deleted" ? 1 : 0;
}
