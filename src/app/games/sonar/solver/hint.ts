import { Square } from '../../../board/geometry';
import { Mark, Position } from '../puzzle';
import { audit } from './check';
import { countingSteps, spread } from './counting';
import { Grid } from './grid';
import { groundsOf, trace } from './grounds';
import { EVERY_FIT, simplestSteps } from './reasoning';
import { quickestRefutation, bestWhatIf } from './refute';
import { Hint, Reason, Step, Sure } from './step';
import { takeStock } from './stock';

const bare = (square: Square, mark: Sure, reason: Reason): Hint => ({
  square,
  mark,
  reason,
  squares: [],
  lines: [],
});

const hintOf = (grid: Grid, { targets, mark, reason }: Step, square = targets[0]): Hint => ({
  square,
  mark,
  reason,
  ...groundsOf(grid, reason),
});

const shipStep = (steps: readonly Step[]) => steps.find(({ mark }) => mark === 'ship');

/** Whether the player marks ships, and keeps the water in their head. */
function leavesWaterOut(grid: Grid): boolean {
  const own = (mark: Mark) => grid.having(mark).filter((at) => !grid.puzzle.givens[at]).length;
  return own('ship') > 3 * (own('water') + 1);
}

/** A ship if counting shows one. Otherwise water that leads to a ship, rather than any water. */
function countingHint(grid: Grid): Hint | null {
  const steps = countingSteps(grid);
  if (!steps.length) return null;
  const ship = shipStep(steps);
  if (ship) return hintOf(grid, ship);

  const flooded = grid.copy();
  const causes = new Map<Square, Step>();
  for (const step of steps)
    for (const square of step.targets) if (!causes.has(square)) causes.set(square, step);
  spread(flooded, steps, 0);
  const [nearest] = countingSteps(flooded)
    .map(({ reason }) => trace(flooded, causes, groundsOf(flooded, reason).squares))
    .filter((chain) => chain.length)
    .sort((a, b) => a.length - b.length);
  return nearest ? hintOf(grid, nearest[0][1], nearest[0][0]) : hintOf(grid, steps[0]);
}

function ruleHint(grid: Grid): Hint | null {
  const steps = simplestSteps(grid, EVERY_FIT);
  return steps.length ? hintOf(grid, shipStep(steps) ?? steps[0]) : bestWhatIf(grid);
}

function searchHint(grid: Grid, solution: readonly Mark[] | null): Hint {
  const found = solution && quickestRefutation(grid, solution);
  if (found) return found;
  const unknown = grid.having('unknown');
  const square = unknown.find((each) => solution?.[each] === 'ship') ?? unknown[0];
  return bare(square, 'ship', { code: solution ? 'choice' : 'guess' });
}

/** The simplest step that is open. Null if no ship square is left to find, or none can be. */
export function hint(position: Position): Hint | null {
  const { wrong, solution } = audit(position);
  if (wrong.length) {
    const mark = position.marks[wrong[0]] === 'ship' ? 'water' : 'ship';
    return bare(wrong[0], mark, { code: 'wrong' });
  }
  const grid = Grid.of(position);
  if (grid.missing.every((missing) => missing === 0)) return null;
  const steps = countingSteps(grid);
  const assumesWater = steps.length > 0 && leavesWaterOut(grid) && !shipStep(steps);
  if (assumesWater) spread(grid, steps, 0);
  const found =
    countingHint(grid) ?? (takeStock(grid) ? null : (ruleHint(grid) ?? searchHint(grid, solution)));
  return found && assumesWater ? { ...found, assumesWater } : found;
}
