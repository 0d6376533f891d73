import { columnOf, range, rowOf, Square, squareAt, squareCount } from '../../../board/geometry';
import { Chart, COVERED, WATER } from '../chart';
import { FLEETS, placements } from '../fleets';

/** Mini's two ships have 24 berths between them, so a set of berths fits in one word. */
export type BerthSet = number;

const { size, ships } = FLEETS.mini;
const BERTHS = ships.flatMap((kind, ship) =>
  placements(size, kind).map((squares) => ({ ship, squares })),
);

const berthsWhere = (test: (berth: (typeof BERTHS)[number]) => boolean): BerthSet =>
  BERTHS.reduce((set, berth, bit) => (test(berth) ? set | (1 << bit) : set), 0);

/** The berths that stay open once a square shows WATER or a ship. */
const openAfter = (square: Square, shown: number): BerthSet =>
  berthsWhere(({ ship, squares }) => squares.includes(square) === (ship === shown));

/** A square, and the berths that stay open after each thing that it can show. */
export interface Click {
  readonly square: Square;
  readonly ifWater: BerthSet;
  readonly ifHit: readonly BerthSet[];
}

export const CLICKS: readonly Click[] = range(squareCount(size)).map((square) => ({
  square,
  ifWater: openAfter(square, WATER),
  ifHit: ships.map((_, ship) => openAfter(square, ship)),
}));

/** Every layout, as the set of its two berths. */
export const LAYOUTS: readonly BerthSet[] = BERTHS.flatMap((first, firstBit) =>
  BERTHS.flatMap(({ ship, squares }, bit) =>
    ship > first.ship && !squares.some((square) => first.squares.includes(square))
      ? (1 << firstBit) | (1 << bit)
      : [],
  ),
);

export const openBerths = ({ squares }: Chart): BerthSet =>
  squares.reduce(
    (open, shown, square) => (shown === COVERED ? open : open & openAfter(square, shown)),
    berthsWhere(() => true),
  );

/** For each berth, the berth that it lands on when every square is moved. */
const permutation = (move: (row: number, column: number) => Square): BerthSet[] =>
  BERTHS.map((berth) => {
    const moved = berth.squares.map((square) => move(rowOf(size, square), columnOf(size, square)));
    return berthsWhere(({ squares }) => squares.every((square) => moved.includes(square)));
  });

const MIRROR = permutation((row, column) => squareAt(size, row, size.columns - 1 - column));
/** This one swaps the two ships, which differ only in their heading. */
const TRANSPOSE = permutation((row, column) => squareAt(size, column, row));

function permute(set: BerthSet, images: readonly BerthSet[]): BerthSet {
  let image = 0;
  for (let bit = 0; bit < images.length; bit++) if ((set >>> bit) & 1) image |= images[bit];
  return image;
}

/** The set as seen from all eight sides. Mirroring and transposing in turn visits each of them. */
export function symmetricSets(set: BerthSet): BerthSet[] {
  const sets = [set];
  while (sets.length < 8) {
    sets.push(permute(sets[sets.length - 1], sets.length % 2 === 1 ? MIRROR : TRANSPOSE));
  }
  return sets;
}
