import type { ChangeLog } from "../../../../shared/src/datasets/ui5-changes.ts";
import { compareVersions, minorOf } from "../../../../shared/src/datasets/ui5-version.ts";
import { UserError } from "../../../../shared/src/errors.ts";
import { parseVersion } from "./version.ts";

type Releases = ChangeLog["releases"];

export interface ReleaseRange {
  mode: "range" | "version";
  from: string;
  to: string;
  /** Newest first. */
  releases: Releases;
  notes: string[];
}

/** `from < version <= to`, or the one release that `version`, a single bound or equal bounds name. */
export function releaseRange(
  given: { version?: string; from_version?: string; to_version?: string },
  held: Releases,
): ReleaseRange {
  const version = parseVersion(given.version, "version");
  const bounds = [parseVersion(given.from_version, "from_version"), parseVersion(given.to_version, "to_version")];
  if (version && bounds.some((bound) => bound && compareVersions(bound, version) !== 0)) {
    throw new UserError("Pass either version, or from_version and to_version.");
  }
  const [lower = version ?? bounds[1], upper = lower] = bounds;
  if (!lower || !upper) throw new UserError('Pass version, or from_version and to_version, such as "1.120".');
  if (compareVersions(lower, upper) > 0) {
    throw new UserError(`from_version ${lower} is later than to_version ${upper}. Swap them.`);
  }
  const notes = new Set<string>();
  const [from, to] = [resolve(lower, held, notes), resolve(upper, held, notes)];
  const mode = compareVersions(lower, upper) === 0 ? "version" : "range";
  const releases = held.filter((release) => covers({ mode, from, to }, release.version));
  return { mode, from, to, releases: releases.reverse(), notes: [...notes] };
}

export function covers({ mode, from, to }: Pick<ReleaseRange, "mode" | "from" | "to">, version: string): boolean {
  if (mode === "version") return compareVersions(version, to) === 0;
  return compareVersions(version, from) > 0 && compareVersions(version, to) <= 0;
}

function resolve(wanted: string, held: Releases, notes: Set<string>): string {
  const full = wanted === minorOf(wanted) ? `${wanted}.0` : wanted;
  const found = held.findLast(
    ({ version }) => version.startsWith(`${minorOf(full)}.`) && compareVersions(version, full) <= 0,
  )?.version;
  if (!found) notes.add(`The data has no release ${full}; it spans ${held[0]?.version} to ${held.at(-1)?.version}.`);
  else if (found !== full) notes.add(`The data has no release ${full}; ${found} was used.`);
  return found ?? full;
}
