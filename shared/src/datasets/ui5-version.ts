/** Compares versions of up to three parts numerically. A missing part counts as 0. */
export function compareVersions(left: string, right: string): number {
  return ordinalOf(left) - ordinalOf(right);
}

// Runs thousands of times for one version diff, so it splits nothing.
function ordinalOf(version: string): number {
  let ordinal = 0;
  let part = 0;
  let weight = 1e10;
  for (const character of version) {
    if (character !== ".") part = part * 10 + Number(character);
    else [ordinal, part, weight] = [ordinal + part * weight, 0, weight / 1e5];
  }
  return ordinal + part * weight;
}

/** `1.120` for `1.120.4`. */
export function minorOf(version: string): string {
  return version.split(".", 2).join(".");
}
