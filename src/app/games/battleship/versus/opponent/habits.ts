// The habits that Hard looks for in the way that a player places fleets.
import { Size } from '../../../../board/geometry';
import { perSea, Sea } from '../sea';
import { Place, placesByShip } from './places';
import { anywhere, Style, styleOf } from './styles';

/** The places of each past fleet, oldest first. */
export type Past = readonly (readonly Place[])[];

export interface Habit {
  /** The chance of it before any battle. */
  readonly trust: number;
  /** The styles that it expects next. Their weights add up to 1. */
  readonly expect: (past: Past) => readonly Style[];
}

/** What a fleet counts for, beside the one after it. */
const FADING = 0.85;

/**
 * Expects a ship to choose the kinds of place that the fleet has chosen, or that ships of its own
 * length have. `doubt` is how many ships placed at random are mixed in with them.
 */
function favoring(
  sea: Sea,
  kindOf: (place: Place, size: Size) => number,
  by: 'fleet' | 'length',
  doubt: number,
): Habit['expect'] {
  const kinds = placesByShip(sea).map((places) => places.map((place) => kindOf(place, sea.size)));
  const kindCount = Math.max(...kinds.flat()) + 1;
  const alike = kinds.map(() => new Array<number>(kindCount).fill(0));
  kinds.forEach((all, ship) => all.forEach((kind) => alike[ship][kind]++));
  const teams = sea.ships.map((length) => (by === 'length' ? length : 0));
  const teamCount = Math.max(...teams) + 1;
  const slotOf = (ship: number, index: number) => teams[ship] * kindCount + kinds[ship][index];
  return (past) => {
    const chosen = new Array<number>(kindCount * teamCount).fill(0);
    const totals = new Array<number>(teamCount).fill(doubt);
    for (let age = 1, weight = 1; age <= past.length; age++, weight *= FADING) {
      for (const { ship, index } of past[past.length - age]) {
        chosen[slotOf(ship, index)] += weight;
        totals[teams[ship]] += weight;
      }
    }
    const chanceOf = ({ ship, index }: Place) =>
      (chosen[slotOf(ship, index)] / alike[ship][kinds[ship][index]] + doubt / kinds[ship].length) /
      totals[teams[ship]];
    return [{ weight: 1, chanceOf }];
  };
}

const heading = ({ top, bottom }: Place) => Number(top === bottom);

/** Along an edge, with one end on it, one square off it, or farther out. */
function shore(place: Place, { rows, columns }: Size): number {
  const fromRows = Math.min(place.top, rows - 1 - place.bottom);
  const fromColumns = Math.min(place.left, columns - 1 - place.right);
  const fromSide = heading(place) ? fromRows : fromColumns;
  return fromSide === 0 ? 0 : 1 + Math.min(fromRows, fromColumns, 2);
}

const middleOf = ({ top, left, bottom, right }: Place) => [(top + bottom) / 2, (left + right) / 2];

/** Which ninth of the board holds the ship's middle. */
function zone(place: Place, { rows, columns }: Size): number {
  const third = (at: number, last: number) => Number(3 * at > last) + Number(3 * at >= 2 * last);
  const [row, column] = middleOf(place);
  return 3 * third(row, rows - 1) + third(column, columns - 1);
}

/** All the ships close together, around the middle of any ninth. It may differ in every battle. */
function huddles(sea: Sea): Style[] {
  const [height, width] = [(sea.size.rows - 1) / 3, (sea.size.columns - 1) / 3];
  const middles = [0.5, 1.5, 2.5];
  return middles.flatMap((row) =>
    middles.map((column) =>
      styleOf(sea, 1 / 9, (place) => {
        const middle = middleOf(place);
        const [down, across] = [middle[0] - row * height, middle[1] - column * width];
        const far = (down * down + across * across) / (height * width);
        return 1 / (1 + far * far * far);
      }),
    ),
  );
}

const always = (styles: readonly Style[]) => () => styles;

export const habitsIn = perSea((sea): readonly Habit[] => [
  { trust: 0.8, expect: always([anywhere(sea)]) },
  { trust: 0.02, expect: always(huddles(sea)) },
  { trust: 0.06, expect: favoring(sea, shore, 'fleet', 2) },
  { trust: 0.03, expect: favoring(sea, shore, 'length', 1) },
  { trust: 0.03, expect: favoring(sea, zone, 'fleet', 3) },
  { trust: 0.02, expect: favoring(sea, heading, 'fleet', 2) },
  { trust: 0.04, expect: favoring(sea, ({ index }) => index, 'length', 0.5) },
]);
