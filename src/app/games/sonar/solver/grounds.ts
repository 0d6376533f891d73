import { neighbors, Square } from '../../../board/geometry';
import { Line, squaresOf } from '../puzzle';
import { placesOver, runAt } from './fitting';
import { Grid } from './grid';
import { Place } from './layout';
import { Fault, Grounds, Reason, Step } from './step';
import { placesFor } from './stock';

const hulls = (places: readonly Place[]) => [...new Set(places.flatMap(({ squares }) => squares))];

/** What a reason or a fault rests on. For a length of ship, that is the places that it has in `grid`. */
export function groundsOf(grid: Grid, why: Reason | Fault): Grounds {
  const { size } = grid.puzzle;
  const shown = (squares: readonly Square[], ...lines: Line[]) => ({ squares, lines });
  switch (why.code) {
    case 'full':
    case 'over':
      return shown(grid.having('ship', squaresOf(size, why.line)), why.line);
    case 'needs':
    case 'short':
      return shown(grid.having('water', squaresOf(size, why.line)), why.line);
    case 'corner':
    case 'single':
    case 'end':
    case 'stranded':
      return shown([why.ship]);
    case 'middle': {
      const sides = neighbors(size, why.ship);
      return shown([why.ship, ...sides.filter((side) => grid.marks[side] !== 'unknown')]);
    }
    case 'touch':
      return shown(why.ships);
    case 'tooLong':
      return shown(runAt(grid, why.ship));
    case 'through':
      return shown(hulls(placesOver(grid, why.ship)));
    case 'onlyIn':
      return shown(hulls(placesFor(grid, why.length)), why.line);
    case 'room':
    case 'noRoom':
      return shown(hulls(placesFor(grid, why.length)));
    default:
      return shown([]);
  }
}

/** The squares whose marks in `trial` may have brought on a fault that `grid` did not have. */
export function culprits(grid: Grid, trial: Grid, fault: Fault): readonly Square[] {
  const closing = (places: readonly Place[]) =>
    places.flatMap(({ squares, around, lane }) => {
      const blocks = [...trial.having('water', squares), ...trial.having('ship', around)];
      return blocks.length ? blocks[0] : trial.having('ship', lane.squares);
    });
  switch (fault.code) {
    case 'noRoom':
      return closing(placesFor(grid, fault.length));
    case 'stranded':
      return [fault.ship, ...closing(placesOver(grid, fault.ship))];
    case 'surplus':
      return placesFor(grid, fault.length)
        .filter(({ squares }) => squares.every((square) => trial.marks[square] === 'ship'))
        .flatMap(({ squares, around }) => [...squares, ...around]);
    default:
      return groundsOf(trial, fault).squares;
  }
}

/** Those of the squares that a step marked, with all that those steps rest on, earliest first. */
export function trace(
  grid: Grid,
  causes: ReadonlyMap<Square, Step>,
  squares: readonly Square[],
): [Square, Step][] {
  const needed = new Set(squares);
  const chain: [Square, Step][] = [];
  for (const [square, step] of [...causes].reverse()) {
    if (!needed.has(square)) continue;
    chain.unshift([square, step]);
    for (const ground of groundsOf(grid, step.reason).squares) needed.add(ground);
  }
  return chain;
}
