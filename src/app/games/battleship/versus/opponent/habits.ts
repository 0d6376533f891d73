// The habits that Hard looks for in the way that a player places fleets.
import { SHIPS, SIZE } from '../sightings';
import { Place, PLACES_BY_SHIP } from './places';
import { ANYWHERE, Style, styleOf } from './styles';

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
  kindOf: (place: Place) => number,
  by: 'fleet' | 'length',
  doubt: number,
): Habit['expect'] {
  const kinds = PLACES_BY_SHIP.map((places) => places.map(kindOf));
  const kindCount = Math.max(...kinds.flat()) + 1;
  const alike = kinds.map((all) => all.map((kind) => all.filter((other) => other === kind).length));
  const teams = SHIPS.map(({ length }) => (by === 'length' ? length : 0));
  return (past) => {
    const chosen = new Array<number>(kindCount * (Math.max(...teams) + 1)).fill(0);
    const totals = new Array<number>(Math.max(...teams) + 1).fill(doubt);
    const slotOf = (ship: number, index: number) => teams[ship] * kindCount + kinds[ship][index];
    for (let age = 1, weight = 1; age <= past.length; age++, weight *= FADING) {
      for (const { ship, index } of past[past.length - age]) {
        chosen[slotOf(ship, index)] += weight;
        totals[teams[ship]] += weight;
      }
    }
    const chanceOf = ({ ship, index }: Place) =>
      (chosen[slotOf(ship, index)] / alike[ship][index] + doubt / kinds[ship].length) /
      totals[teams[ship]];
    return [{ weight: 1, chanceOf }];
  };
}

const heading = ({ top, bottom }: Place) => Number(top === bottom);

/** Along an edge, with one end on it, one square off it, or farther out. */
function shore(place: Place): number {
  const fromRows = Math.min(place.top, SIZE.rows - 1 - place.bottom);
  const fromColumns = Math.min(place.left, SIZE.columns - 1 - place.right);
  const fromSide = heading(place) ? fromRows : fromColumns;
  return fromSide === 0 ? 0 : 1 + Math.min(fromRows, fromColumns, 2);
}

const middleOf = ({ top, left, bottom, right }: Place) => [(top + bottom) / 2, (left + right) / 2];

/** Which ninth of the board holds the ship's middle. */
function zone(place: Place): number {
  const [row, column] = middleOf(place).map((middle) => Number(middle > 3) + Number(middle >= 6));
  return 3 * row + column;
}

const HUDDLE_LINES = [1.5, 4.5, 7.5];
const HUDDLE_RADIUS = 3;

/** All the ships close together, around a point that may differ in every battle. */
const HUDDLES = HUDDLE_LINES.flatMap((row) =>
  HUDDLE_LINES.map((column) =>
    styleOf(1 / (HUDDLE_LINES.length * HUDDLE_LINES.length), (place) => {
      const [down, across] = middleOf(place).map((middle, axis) => middle - [row, column][axis]);
      const far = (down * down + across * across) / (HUDDLE_RADIUS * HUDDLE_RADIUS);
      return 1 / (1 + far * far * far);
    }),
  ),
);

export const HABITS: readonly Habit[] = [
  { trust: 0.8, expect: () => [ANYWHERE] },
  { trust: 0.02, expect: () => HUDDLES },
  { trust: 0.06, expect: favoring(shore, 'fleet', 2) },
  { trust: 0.03, expect: favoring(shore, 'length', 1) },
  { trust: 0.03, expect: favoring(zone, 'fleet', 3) },
  { trust: 0.02, expect: favoring(heading, 'fleet', 2) },
  { trust: 0.04, expect: favoring(({ index }) => index, 'length', 0.5) },
];
