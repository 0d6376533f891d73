import { COVERED } from '../../../src/app/games/battleship/chart';
import { Shooter } from '../../../src/app/games/battleship/versus/opponent/battles.testing';
import { openTo, placesByShip } from '../../../src/app/games/battleship/versus/opponent/places';
import { HIT, isSunk } from '../../../src/app/games/battleship/versus/sightings';
import { firstLargest, HIT_SHIP_WEIGHT } from '../players';

/**
 * The usual method: the square under the most placements, with each ship placed on its own. A
 * placement counts for far more with each hit that it holds. It knows the rule about touching.
 */
export const densestSquare: Shooter = (seen) => {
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
  return firstLargest(density);
};
