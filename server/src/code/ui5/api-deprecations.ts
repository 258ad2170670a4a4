import { UI5_DEPRECATIONS, type ApiDeprecation } from "../../../../shared/src/datasets/ui5-api.ts";
import { compareVersions } from "../../../../shared/src/datasets/ui5-version.ts";
import type { DocsIndex } from "../../store/docs-index.ts";
import { keysOf } from "../dataset.ts";
import { hasPart, type ChangeFilter } from "./changes.ts";
import { covers, type ReleaseRange } from "./release-range.ts";

/**
 * What the API reference marks as deprecated in a range: whole classes before members, then oldest first.
 * The change log misses many of these, and names no replacements.
 */
export function apiDeprecationsIn(index: DocsIndex, range: ReleaseRange, filter: ChangeFilter): ApiDeprecation[] {
  const { library, mentions } = filter;
  const isMember = ({ symbol }: ApiDeprecation): number => Number(symbol.includes("#"));
  return index
    .derive(minorsWithDeprecations)
    .filter((minor) => compareVersions(`${minor}.9999`, range.from) >= 0 && compareVersions(minor, range.to) <= 0)
    .flatMap((minor) => index.records.get<ApiDeprecation[]>(UI5_DEPRECATIONS, minor)!)
    .filter(({ since }) => covers(range, since))
    .filter((entry) => !library || hasPart(entry.library, library) || hasPart(entry.symbol, library))
    .filter(({ symbol, text }) => !mentions || mentions(`${symbol} ${text}`))
    .sort((a, b) => isMember(a) - isMember(b));
}

function minorsWithDeprecations(index: DocsIndex): string[] {
  return keysOf(index, UI5_DEPRECATIONS).sort(compareVersions);
}
