/** A run of backticks that is longer than any in `code`. */
export function backticksAround(code: string, least: number): string {
  const runs = code.includes("`") ? code.match(/`+/g)! : [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}
