import { readArray } from "../../../shared/src/artifact/arrays.ts";
import type { SourceInfo } from "../../../shared/src/artifact/format.ts";
import { PAGE_ROLES, type PageRole } from "../../../shared/src/page.ts";
import type { DocsIndex } from "../store/docs-index.ts";

export type UnitRange = [from: number, to: number];

/** What ranking knows of each unit without reading a table. ARRAYS describes the columns. */
export class Units {
  readonly count: number;
  readonly page: Uint32Array;
  readonly role: Uint8Array;
  readonly facets: Uint8Array;
  readonly level: Uint8Array;
  readonly words: Uint32Array;
  readonly links: Uint32Array;
  /** Links to any section of the unit's page. */
  readonly pageLinks: Uint32Array;
  readonly headingMass: Float32Array;
  readonly firstPassage: Uint32Array;
  readonly #source: Uint16Array;
  readonly #sources: SourceInfo[];
  readonly #ranges = new Map<SourceInfo, UnitRange>();

  constructor({ database, manifest }: DocsIndex) {
    this.page = readArray(database, "unitPage");
    this.role = readArray(database, "unitRole");
    this.facets = readArray(database, "unitFacets");
    this.level = readArray(database, "unitLevel");
    this.words = readArray(database, "unitWords");
    this.links = readArray(database, "unitLinks");
    this.headingMass = readArray(database, "unitHeadingMass");
    this.firstPassage = readArray(database, "unitFirstPassage");
    this.#source = readArray(database, "unitSource");
    this.#sources = manifest.sources;
    this.count = this.page.length;
    const linksByPage = new Uint32Array((this.page.at(-1) ?? 0) + 1);
    this.page.forEach((page, unit) => (linksByPage[page]! += this.links[unit]!));
    this.pageLinks = this.page.map((page) => linksByPage[page]!);
    for (let from = 0, to; from < this.count; from = to) {
      to = this.#source.lastIndexOf(this.#source[from]!) + 1;
      this.#ranges.set(this.sourceOf(from), [from, to]);
    }
  }

  /** The runs of units of this role within `ranges`. */
  rangesWithRole(role: PageRole, ranges: UnitRange[]): UnitRange[] {
    const wanted = PAGE_ROLES.indexOf(role);
    const runs: UnitRange[] = [];
    for (const [start, end] of ranges) {
      const roles = this.role.subarray(0, end);
      for (let from = roles.indexOf(wanted, start), to; from >= 0; from = roles.indexOf(wanted, to)) {
        for (to = from; roles[to] === wanted;) to++;
        runs.push([from, to]);
      }
    }
    return runs;
  }

  sourceOf(unit: number): SourceInfo {
    return this.#sources[this.#source[unit]!]!;
  }

  /** A source's units are neighbours, so a filter is a few ranges. */
  rangesOf(sources: SourceInfo[]): UnitRange[] {
    return sources.map((source) => this.#ranges.get(source)).filter((range) => range !== undefined);
  }
}

export const unitsOf = (index: DocsIndex): Units => new Units(index);
