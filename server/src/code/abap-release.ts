const BASIS_BY_YEAR = new Map([
  ["1511", 750],
  ["1610", 751],
  ["1709", 752],
  ["1809", 753],
  ["1909", 754],
  ["2020", 755],
  ["2021", 756],
  ["2022", 757],
  ["2023", 758],
  ["2025", 816],
]);

export interface AbapRelease {
  /** Such as 750. */
  basis: number;
  /** Only 7.40 changed the language between support packages; without one, its last is meant. */
  supportPackage: number;
}

/** Reads "7.50", "750", "v750", "7.40 SP08", "2022" and "S/4HANA 2022 FPS01". */
export function parseAbapRelease(text: string): AbapRelease | undefined {
  const year = /\b\d{4}\b/.exec(text)?.[0];
  // A client that sends 7.50 as a number drops the zero.
  const [, major, minor] = /(?<![\d.])([7-9])(?:\.(?=\d)|(?=\d\d))(\d\d?)(?!\d)/.exec(text) ?? [];
  const basis = year ? BASIS_BY_YEAR.get(year) : major && Number(major + minor!.padEnd(2, "0"));
  if (!basis) return undefined;
  const supportPackage = basis === 740 ? /sps? ?(\d+)/i.exec(text)?.[1] : undefined;
  return { basis, supportPackage: Number(supportPackage ?? Infinity) };
}

/** The last of `known`, oldest first, that has the basis of `wanted` and no later support package. */
export function matchRelease(wanted: string, known: string[]): string | undefined {
  const release = parseAbapRelease(wanted);
  return known.findLast((name) => {
    const candidate = parseAbapRelease(name);
    return release && candidate?.basis === release.basis && candidate.supportPackage <= release.supportPackage;
  });
}
