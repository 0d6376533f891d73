import { allSolutions } from '../../src/app/games/turn-red/solver/chase';
import { Position } from '../../src/app/games/turn-red/rules';

/**
 * The usual way to find the shortest solution: visit them all, changing one quiet pattern a step.
 * It shares the product's elimination, packs a row into a word, and counts bits without a loop.
 */
export function fewestPressesByGrayCode(position: Position): number | null {
  const solutions = allSolutions(position);
  if (solutions === null) return null;

  const { rows } = position.size;
  const presses = Int32Array.from(solutions.presses);
  // Step 0 applies a last, empty pattern, so that it weighs the starting solution.
  const patterns = Int32Array.from([...solutions.quietPatterns.flat(), ...presses.map(() => 0)]);
  const steps = 1 << solutions.quietPatterns.length;
  let fewest = Infinity;
  for (let step = 0; step < steps; step++) {
    const changed = step | steps;
    const start = rows * (31 - Math.clz32(changed & -changed));
    let count = 0;
    for (let row = 0; row < rows; row++) {
      let word = (presses[row] ^= patterns[start + row]);
      word = (word - ((word >>> 1) & 0x55555555)) | 0;
      word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
      count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    if (count < fewest) fewest = count;
  }
  return fewest;
}
