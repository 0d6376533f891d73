import { range } from '../../../src/app/board/geometry';
import { COVERED, WATER } from '../../../src/app/games/battleship/chart';
import { Gunner, Shooter } from '../../../src/app/games/battleship/versus/opponent/battles.testing';
import { openTo, placesByShip } from '../../../src/app/games/battleship/versus/opponent/places';
import { HIT, isSunk, Sightings } from '../../../src/app/games/battleship/versus/sightings';
import { firstLargest, HIT_SHIP_WEIGHT } from '../players';

/**
 * The usual method: the square under the most placements, with each ship placed on its own. A
 * placement counts for far more with each hit that it holds. It knows the rule about touching.
 */
function densityOf(seen: Sightings): number[] {
  const { squares } = seen;
  const isOpen = openTo(seen);
  const density = squares.map((shown) => (shown === COVERED ? 0 : -Infinity));
  for (const places of placesByShip(seen.sea).filter((_, ship) => !isSunk(seen, ship))) {
    for (const place of places) {
      if (!isOpen(place)) continue;
      let weight = 1;
      for (const square of place.squares) if (squares[square] === HIT) weight *= HIT_SHIP_WEIGHT;
      for (const square of place.squares) density[square] += weight;
    }
  }
  return density;
}

export const densestSquare: Shooter = (seen) => firstLargest(densityOf(seen));

/** The densest squares as they stand. */
export const densestSquares: Gunner = (seen, shots) => {
  const density = densityOf(seen);
  return range(density.length)
    .filter((at) => density[at] >= 0)
    .sort((a, b) => density[b] - density[a])
    .slice(0, shots);
};

/** Each shot of a salvo is aimed as if those before it had missed, which spreads them out. */
export const densestSalvo: Gunner = (seen, shots) => {
  if (shots === 0) return [];
  const square = densestSquare(seen);
  return [
    square,
    ...densestSalvo({ ...seen, squares: seen.squares.with(square, WATER) }, shots - 1),
  ];
};
