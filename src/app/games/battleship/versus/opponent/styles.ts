import { perSea, Sea } from '../sea';
import { Place, placesByShip } from './places';

/** One way to place a fleet, in which each ship chooses for itself. */
export interface Style {
  /** The chance that the player uses it. */
  readonly weight: number;
  /** The chance that a ship chooses this place. It is never 0. */
  readonly chanceOf: (place: Place) => number;
}

/** The style that chooses places in proportion to a liking for them. */
export function styleOf(sea: Sea, weight: number, liking: (place: Place) => number): Style {
  const chances = placesByShip(sea).map((places) => {
    const likings = places.map(liking);
    const total = likings.reduce((sum, liked) => sum + liked);
    return likings.map((liked) => liked / total);
  });
  return { weight, chanceOf: ({ ship, index }) => chances[ship][index] };
}

export const anywhere = perSea((sea) => styleOf(sea, 1, () => 1));
