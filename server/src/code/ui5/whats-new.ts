import { UI5_WHATS_NEW, type WhatsNew } from "../../../../shared/src/datasets/ui5-changes.ts";
import { compareVersions, minorOf } from "../../../../shared/src/datasets/ui5-version.ts";
import type { DocsIndex } from "../../store/docs-index.ts";
import { keysOf } from "../dataset.ts";
import type { ChangeFilter } from "./changes.ts";
import { covers, type ReleaseRange } from "./release-range.ts";

/** SAP's What's New entries of a range: first those that call for action, then newest first. */
export function whatsNewIn(index: DocsIndex, range: ReleaseRange, mentions: ChangeFilter["mentions"]): WhatsNew[] {
  return index
    .derive(minorsWithNews)
    .filter((minor) => (range.mode === "version" ? minor === minorOf(range.to) : covers(range, minor)))
    .flatMap((minor) => index.records.get<WhatsNew[]>(UI5_WHATS_NEW, minor)!)
    .filter(({ title, description }) => !mentions || mentions(`${title} ${description}`))
    .sort((a, b) => urgency(b) - urgency(a));
}

function minorsWithNews(index: DocsIndex): string[] {
  return keysOf(index, UI5_WHATS_NEW).sort((a, b) => compareVersions(b, a));
}

function urgency({ action, type }: WhatsNew): number {
  if (action === "Required") return 3;
  if (action === "Recommended") return 2;
  return type === "Deprecated" || type === "Deleted" ? 1 : 0;
}
