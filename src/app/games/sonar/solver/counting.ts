// Counting and neighbors: the rules that need no thought about the fleet.
import { Direction, neighbor, neighbors, Square } from '../../../board/geometry';
import { Grid } from './grid';
import { Lane } from './layout';
import { End, Reason, Step, Sure } from './step';

const INWARD: Record<End, Direction> = {
  top: 'down',
  bottom: 'up',
  left: 'right',
  right: 'left',
};

type Take = (step: Step) => void;

function offer(grid: Grid, take: Take, squares: readonly Square[], mark: Sure, reason: Reason) {
  const targets = grid.having('unknown', squares);
  if (targets.length) take({ targets, mark, reason });
}

function count(grid: Grid, { id, line, squares }: Lane, take: Take): void {
  if (grid.open[id] === 0) return;
  if (grid.missing[id] === 0) offer(grid, take, squares, 'water', { code: 'full', line });
  else if (grid.missing[id] === grid.open[id])
    offer(grid, take, squares, 'ship', { code: 'needs', line });
}

function clearCorners(grid: Grid, ship: Square, take: Take): void {
  offer(grid, take, grid.layout.corners[ship], 'water', { code: 'corner', ship });
}

function followEnd(grid: Grid, ship: Square, end: End, take: Take): void {
  const { size } = grid.puzzle;
  for (const side of neighbors(size, ship)) {
    const mark = side === neighbor(size, ship, INWARD[end]) ? 'ship' : 'water';
    offer(grid, take, [side], mark, { code: 'end', ship, end });
  }
}

function followMiddle(grid: Grid, ship: Square, take: Take): void {
  const sides = (...directions: Direction[]) =>
    directions.flatMap((direction) => neighbor(grid.puzzle.size, ship, direction) ?? []);
  const [across, down] = [sides('left', 'right'), sides('up', 'down')];
  for (const [along, athwart] of [
    [across, down],
    [down, across],
  ]) {
    const isBlocked = athwart.length < 2 || grid.having('water', athwart).length > 0;
    if (isBlocked || grid.having('ship', along).length > 0)
      offer(grid, take, along, 'ship', { code: 'middle', ship, isAcross: along === across });
  }
}

/** Every step that is open, with nothing marked. */
export function countingSteps(grid: Grid): Step[] {
  const steps: Step[] = [];
  const take = (step: Step) => steps.push(step);
  for (const lane of grid.layout.lanes) count(grid, lane, take);
  for (const ship of grid.loose) {
    const given = grid.puzzle.givens[ship];
    if (given === 'middle') followMiddle(grid, ship, take);
    else if (given === 'single')
      offer(grid, take, neighbors(grid.puzzle.size, ship), 'water', { code: 'single', ship });
    else if (given && given !== 'water') followEnd(grid, ship, given, take);
    clearCorners(grid, ship, take);
  }
  return steps;
}

/**
 * Takes the steps, and then those that their marks open, round by round, until there is a fault or
 * nothing more follows. `causes` gets the step that marked each square.
 */
export function spread(
  grid: Grid,
  steps: readonly Omit<Step, 'reason'>[],
  rounds = Infinity,
  causes?: Map<Square, Step>,
): void {
  let fresh: Square[] = [];
  const mark = ({ targets, mark }: Omit<Step, 'reason'>) => {
    for (const square of targets) {
      if (grid.marks[square] !== 'unknown') continue;
      grid.set(square, mark);
      fresh.push(square);
    }
  };
  const take = (step: Step) => {
    if (grid.fault) return;
    if (causes) for (const square of step.targets) causes.set(square, step);
    mark(step);
  };
  steps.forEach(mark);
  for (let round = 0; round < rounds && fresh.length && !grid.fault; round++) {
    const last = fresh;
    fresh = [];
    for (const square of last) {
      if (grid.marks[square] === 'ship') clearCorners(grid, square, take);
      for (const lane of grid.layout.lanesAt[square]) count(grid, lane, take);
    }
    for (const ship of grid.loose)
      if (grid.puzzle.givens[ship] === 'middle') followMiddle(grid, ship, take);
  }
}
