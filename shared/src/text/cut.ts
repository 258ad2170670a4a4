/** Where to end `window`: after the first kind of gap that it has beyond `least`, else at its last whole character. */
export function cutAtGap(window: string, gaps: string[], least: number): number {
  for (const gap of gaps) {
    const at = window.lastIndexOf(gap);
    if (at > least) return at + gap.length;
  }
  return /[\ud800-\udbff]$/.test(window) ? window.length - 1 : window.length;
}
