import { Grid } from './grid';
import { Place } from './layout';
import { Fault } from './step';

export const placesFor = (grid: Grid, length: number): Place[] =>
  grid.places.filter(({ squares }) => squares.length === length);

function stateOf({ marks, missing }: Grid, place: Place): 'closed' | 'open' | 'complete' {
  let lacking = 0;
  for (const square of place.squares) {
    if (marks[square] === 'water') return 'closed';
    if (marks[square] === 'unknown') lacking++;
  }
  if (lacking > missing[place.lane.id]) return 'closed';
  let isComplete = lacking === 0;
  for (const square of place.around) {
    if (marks[square] === 'ship') return 'closed';
    if (marks[square] === 'unknown') isComplete = false;
  }
  return isComplete ? 'complete' : 'open';
}

/**
 * Brings the grid's account of the fleet up to its marks, and gives any fault. A filled grid with
 * no fault is a solution: each ship square is in a complete ship, and no length has too many or few.
 */
export function takeStock(grid: Grid): Fault | null {
  if (grid.fault) return grid.fault;
  const left = grid.left.slice();
  const room = left.map(() => 0);
  const open: Place[] = [];
  for (const place of grid.places) {
    const state = stateOf(grid, place);
    if (state === 'closed') continue;
    const { length } = place.squares;
    if (state === 'open') {
      open.push(place);
      room[length]++;
    } else {
      if (--left[length] < 0) return { code: 'surplus', length };
      grid.loose = grid.loose.filter((square) => !place.squares.includes(square));
    }
  }
  grid.left = left;
  grid.places = open.filter(({ squares }) => left[squares.length] > 0);
  for (let length = left.length - 1; length > 0; length--)
    if (room[length] < left[length]) return { code: 'noRoom', length, count: left[length] };
  for (const ship of grid.loose)
    if (!grid.places.some(({ squares }) => squares.includes(ship)))
      return { code: 'stranded', ship };
  return null;
}
