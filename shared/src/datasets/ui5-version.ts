/** Compares dotted versions numerically, part by part. A missing part counts as 0. */
export function compareVersions(left: string, right: string): number {
  const [a, b] = [left.split("."), right.split(".")];
  for (let at = 0; at < Math.max(a.length, b.length); at++) {
    const difference = Number(a[at] ?? 0) - Number(b[at] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** `1.120` for `1.120.4`. */
export function minorOf(version: string): string {
  return version.split(".", 2).join(".");
}
