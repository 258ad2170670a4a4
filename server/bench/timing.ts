export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function quantile(values: number[], share: number): number {
  return rounded(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!);
}

export const rounded = (value: number): number => Number(value.toPrecision(3));
