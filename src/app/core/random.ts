/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export const MAX_SEED = 2 ** 32 - 1;

/**
 * The Mulberry32 generator. It uses integer arithmetic alone, so every browser draws the same
 * numbers. Links and daily puzzles depend on this exact sequence: never change it.
 */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  };
  return (bound) => {
    // Draws from the uneven tail would favor low numbers.
    const limit = 2 ** 32 - (2 ** 32 % bound);
    let drawn = next();
    while (drawn >= limit) drawn = next();
    return drawn % bound;
  };
}

/** Draws `count` different numbers below `bound`. */
export function drawDistinct(random: Random, bound: number, count: number): number[] {
  const pool = Array.from({ length: bound }, (_, index) => index);
  for (let index = 0; index < count; index++) {
    const other = index + random(bound - index);
    [pool[index], pool[other]] = [pool[other], pool[index]];
  }
  return pool.slice(0, count);
}
