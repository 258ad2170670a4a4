import { UI5_DEPRECATIONS, type ApiDeprecation } from "../../../../shared/src/datasets/ui5-api.ts";
import { compareVersions } from "../../../../shared/src/datasets/ui5-version.ts";
import type { DocsIndex } from "../../store/docs-index.ts";
import { hasPart, type ChangeFilter } from "./changes.ts";
import { covers, type ReleaseRange } from "./release-range.ts";

/**
 * What the API reference marks as deprecated in a range: whole classes before members, then oldest first.
 * The change log misses many of these, and names no replacements.
 */
export function apiDeprecationsIn(index: DocsIndex, range: ReleaseRange, filter: ChangeFilter): ApiDeprecation[] {
  const { library, mentions } = filter;
  return index
    .derive(loadDeprecations)
    .filter(({ since }) => covers(range, since))
    .filter((entry) => !library || hasPart(entry.library, library) || hasPart(entry.symbol, library))
    .filter(({ symbol, text }) => !mentions || mentions(`${symbol} ${text}`));
}

function loadDeprecations(index: DocsIndex): ApiDeprecation[] {
  const isMember = ({ symbol }: ApiDeprecation): number => Number(symbol.includes("#"));
  return index.records
    .withPrefix<ApiDeprecation[]>(UI5_DEPRECATIONS, "")
    .flatMap(([, entries]) => entries)
    .sort((a, b) => isMember(a) - isMember(b) || compareVersions(a.since, b.since));
}
