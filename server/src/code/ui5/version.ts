import { compareVersions, minorOf } from "../../../../shared/src/datasets/ui5-version.ts";
import { UserError } from "../../../../shared/src/errors.ts";

/** `1.120` or `1.120.4`, from that or from what a manifest holds: `^1.120.0`, `v1.120`, `1.120.x`. */
export function parseVersion(text: string | undefined, parameter: string): string | undefined {
  if (!text?.trim()) return undefined;
  const version = /^[v^~]?(\d{1,4}\.\d{1,4}(?:\.\d{1,4})?)(?:\.x|\.latest|-[\w.-]+)?$/i.exec(text.trim())?.[1];
  if (version) return version;
  throw new UserError(`${parameter} must be a UI5 version such as "1.120" or "1.120.4", not "${text}".`);
}

/** Whether `version` has what came with `since`. A version without a patch stands for all its patches. */
export function reaches(version: string, since: string | undefined): boolean {
  return !since || compareVersions(version, version === minorOf(version) ? minorOf(since) : since) >= 0;
}
