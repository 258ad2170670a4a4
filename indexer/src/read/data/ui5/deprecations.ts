import {
  UI5_DEPRECATIONS,
  type ApiDeprecation,
  type Deprecation,
  type Ui5Member,
  type Ui5Symbol,
} from "../../../../../shared/src/datasets/ui5-api.ts";
import { minorOf } from "../../../../../shared/src/datasets/ui5-version.ts";
import type { DataRecord } from "../../../../../shared/src/page.ts";

/** Every dated deprecation by minor version. One that only repeats that of its class or property is left out. */
export function deprecationRecords(symbols: [Ui5Symbol, Ui5Member[]][]): DataRecord[] {
  const byMinor = new Map<string, ApiDeprecation[]>();
  for (const [{ name, path, deprecated }, members] of symbols) {
    const add = (symbol: string, it: Deprecation | undefined): void => {
      if (!it?.since) return;
      const entries = byMinor.get(minorOf(it.since)) ?? [];
      entries.push({ symbol, library: path.split("/")[0]!, ...it, since: it.since });
      byMinor.set(minorOf(it.since), entries);
    };
    add(name, deprecated);
    for (const member of members.flatMap((it) => [it, ...(it.accessors ?? [])])) {
      if (member.deprecated?.since !== deprecated?.since) add(`${name}#${member.name}`, member.deprecated);
    }
  }
  return [...byMinor].map(([key, value]) => ({ collection: UI5_DEPRECATIONS, key, value }));
}
