/*
 * The search lasts until the last ship is found, and that is most often the shortest. So a square's
 * value starts from each ship's chance of being there, with short ships counting for more. It rises
 * if the square is on a good lattice, and if it rules out berths that no other good shot would,
 * since each of those could cost a shot of its own at the end.
 *
 * This is a heuristic. Its weights were tuned on fleets that the benchmark does not play.
 * Rounding breaks its ties, so even the order of the arithmetic decides a saved battle's next shot.
 */
import { Berth } from './berths';

/** What is known of the hidden ships. The solo hint and Hard each reckon it in their own way. */
export interface Search {
  /** For each square, the chance of a hidden ship, with short ships counting for more. */
  readonly chances: readonly number[];
  readonly onLattice: readonly number[];
  /** The berths of the shortest hidden ship. */
  readonly berths: readonly Berth[];
  /** What one of them adds to a square, given how poor the best other shot at it is. */
  readonly weigh: (poorness: number, berth: number) => number;
  readonly bonus: { readonly lattice: number; readonly loneliness: number };
}

function scaledToOne(values: readonly number[]): number[] {
  const largest = Math.max(...values);
  return values.map((value) => value / largest);
}

/** For each square, how much a shot there helps to find the hidden ships. The best scores 1. */
export function searchValues({ chances, onLattice, berths, weigh, bonus }: Search): number[] {
  const appeal = scaledToOne(chances);
  const lonely = appeal.map(() => 0);
  berths.forEach(({ squares }, berth) => {
    for (const square of squares) {
      let bestOther = 0;
      for (const other of squares)
        if (other !== square && appeal[other] > bestOther) bestOther = appeal[other];
      lonely[square] += weigh(1 - bestOther, berth);
    }
  });
  return scaledToOne(
    appeal.map(
      (value, at) =>
        value * (1 + bonus.lattice * onLattice[at]) * (1 + bonus.loneliness * lonely[at]),
    ),
  );
}
