// The rules about where the ships that are left can lie. Each follows `takeStock`.
import { neighbors, Square } from '../../../board/geometry';
import { Grid } from './grid';
import { Place } from './layout';
import { Reason, Step, Sure } from './step';
import { placesFor } from './stock';

/** A person does not compare more places than this. */
const MOST_PLACES = 6;

/** One way to lay one or more ships. */
type Option = readonly Place[];

export const longestLeft = (grid: Grid): number => grid.left.findLastIndex((count) => count > 0);

export const placesOver = (grid: Grid, square: Square): Place[] =>
  grid.places.filter(({ squares }) => squares.includes(square));

const covers = (option: Option, square: Square) =>
  option.some(({ squares }) => squares.includes(square));

const bars = (grid: Grid, option: Option, square: Square) =>
  !covers(option, square) &&
  option.some(
    ({ around, lane }) =>
      around.includes(square) || (lane.squares.includes(square) && grid.spare(lane, option) === 0),
  );

/** What holds whichever option is the true one. */
function agreed(grid: Grid, options: readonly Option[], why: (mark: Sure) => Reason): Step[] {
  const near = new Set<Square>();
  for (const { around, lane } of options[0] ?? [])
    for (const squares of [around, lane.squares])
      for (const square of squares) if (grid.marks[square] === 'unknown') near.add(square);
  const steps: Step[] = [];
  for (const mark of ['ship', 'water'] as const) {
    const targets = [...near].filter((square) =>
      options.every((each) => (mark === 'ship' ? covers(each, square) : bars(grid, each, square))),
    );
    if (targets.length) steps.push({ targets, mark, reason: why(mark) });
  }
  return steps;
}

/** The ship squares that are joined to a square, and the square itself. */
export function runAt(grid: Grid, square: Square): Square[] {
  const run = new Set([square]);
  for (const part of run)
    for (const next of grid.having('ship', neighbors(grid.puzzle.size, part))) run.add(next);
  return [...run];
}

/** A square that no ship can cover is water. */
export function outOfReach(grid: Grid): Step[] {
  const isReached = grid.marks.map((mark) => mark !== 'unknown');
  for (const { squares } of grid.places) for (const square of squares) isReached[square] = true;
  return grid.layout.squares
    .filter((square) => !isReached[square])
    .map((square) => {
      const run = runAt(grid, square);
      const isTooLong = run.length > 1 && run.length > longestLeft(grid);
      const reason: Reason = isTooLong ? { code: 'tooLong', ship: run[1] } : { code: 'noFit' };
      return { targets: [square], mark: 'water', reason };
    });
}

/** A ship that is begun must be finished somehow. */
export const finishing = (grid: Grid): Step[] =>
  grid.loose.flatMap((ship) => {
    const places = placesOver(grid, ship);
    if (places.length > MOST_PLACES) return [];
    const options = places.map((place) => [place]);
    return agreed(grid, options, (mark) => {
      const { length } = runAt(grid, ship);
      if (mark === 'ship' && length === 1 && grid.puzzle.givens[ship] === 'middle')
        return { code: 'middle', ship, isAcross: places[0].lane.line.kind === 'row' };
      return { code: 'through', ship };
    });
  });

/** Every way to add `count` of the places to those chosen. */
function optionsOf(grid: Grid, places: Option, count: number, chosen: Option = []): Option[] {
  if (count === 0) return [chosen];
  return places.flatMap((place, index) => {
    const option = [...chosen, place];
    const clashes = ({ squares, around }: Place) =>
      place.squares.some((square) => squares.includes(square) || around.includes(square));
    return chosen.some(clashes) || grid.spare(place.lane, option) < 0
      ? []
      : optionsOf(grid, places.slice(index + 1), count - 1, option);
  });
}

/** The ships of one length must go somewhere. */
export function fitting(grid: Grid, length: number): Step[] {
  const count = grid.left[length];
  const places = count > 0 ? placesFor(grid, length) : [];
  if (!places.length || places.length > MOST_PLACES) return [];
  const [{ lane }] = places;
  const isInOneLine = count === 1 && length > 1 && places.every((place) => place.lane === lane);
  return agreed(grid, optionsOf(grid, places, count), (mark) =>
    isInOneLine && mark === 'ship'
      ? { code: 'onlyIn', length, line: lane.line }
      : { code: 'room', length, count },
  );
}
