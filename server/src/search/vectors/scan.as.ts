// AssemblyScript, compiled to WebAssembly. Arguments named `...At` are addresses that vector-index.ts lays out.

const DIMENSIONS: u32 = 384;
const SIGN_BYTES: u32 = 48;

/**
 * Appends to `foundAt` the rows from `from` to `to` whose sign bits are among the `wanted` nearest to the query's
 * so far, as pairs of row and distance. `stateAt` holds the number found, the greatest distance that still counts,
 * the number within it, and a count for each distance.
 */
export function scanSigns(
  signsAt: usize,
  queryAt: usize,
  from: u32,
  to: u32,
  wanted: u32,
  stateAt: usize,
  foundAt: usize,
): void {
  const q0 = load<u64>(queryAt, 0);
  const q1 = load<u64>(queryAt, 8);
  const q2 = load<u64>(queryAt, 16);
  const q3 = load<u64>(queryAt, 24);
  const q4 = load<u64>(queryAt, 32);
  const q5 = load<u64>(queryAt, 40);
  let found = load<u32>(stateAt, 0);
  let limit = load<u32>(stateAt, 4);
  let within = load<u32>(stateAt, 8);
  for (let row = from, at = signsAt + from * SIGN_BYTES; row < to; row++, at += SIGN_BYTES) {
    const distance = u32(
      popcnt(load<u64>(at, 0) ^ q0) +
        popcnt(load<u64>(at, 8) ^ q1) +
        popcnt(load<u64>(at, 16) ^ q2) +
        popcnt(load<u64>(at, 24) ^ q3) +
        popcnt(load<u64>(at, 32) ^ q4) +
        popcnt(load<u64>(at, 40) ^ q5),
    );
    if (distance > limit) continue;
    store<u32>(foundAt + found * 8, row, 0);
    store<u32>(foundAt + found * 8, distance, 4);
    store<u32>(stateAt + distance * 4, load<u32>(stateAt + distance * 4, 12) + 1, 12);
    found++;
    within++;
    while (within - load<u32>(stateAt + limit * 4, 12) >= wanted) within -= load<u32>(stateAt + limit-- * 4, 12);
  }
  store<u32>(stateAt, found, 0);
  store<u32>(stateAt, limit, 4);
  store<u32>(stateAt, within, 8);
}

/** Keeps the rows within the final distance, each now paired with its dot product. Gives their number. */
export function rescore(vectorsAt: usize, queryAt: usize, stateAt: usize, foundAt: usize): u32 {
  const limit = load<u32>(stateAt, 4);
  let kept: u32 = 0;
  for (let at = foundAt, end = foundAt + load<u32>(stateAt, 0) * 8; at < end; at += 8) {
    if (load<u32>(at, 4) > limit) continue;
    const row = load<u32>(at, 0);
    store<u32>(foundAt + kept * 8, row, 0);
    store<i32>(foundAt + kept * 8, dot(vectorsAt + row * DIMENSIONS, queryAt), 4);
    kept++;
  }
  return kept;
}

export function dot(aAt: usize, bAt: usize): i32 {
  let sum = i32x4.splat(0);
  for (let at: u32 = 0; at < DIMENSIONS; at += 16) {
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load8x8_s(aAt + at), v128.load8x8_s(bAt + at)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load8x8_s(aAt + at, 8), v128.load8x8_s(bAt + at, 8)));
  }
  return (
    i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1) + i32x4.extract_lane(sum, 2) + i32x4.extract_lane(sum, 3)
  );
}
