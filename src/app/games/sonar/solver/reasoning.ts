import { Square } from '../../../board/geometry';
import { countingSteps, spread } from './counting';
import { finishing, fitting, longestLeft, outOfReach } from './fitting';
import { Grid } from './grid';
import { Fault, Step, Sure } from './step';
import { takeStock } from './stock';

/** The steps that are open on a grid once counting and `takeStock` have done with it. */
export type Rule = (grid: Grid) => Step[];

const fitLongest: Rule = (grid) => fitting(grid, longestLeft(grid));

const fitShorter: Rule = (grid) =>
  [...new Set(grid.puzzle.ships)].flatMap((length) =>
    length < longestLeft(grid) ? fitting(grid, length) : [],
  );

/** In one step of "what if", counting and neighbors follow a mark this far. */
export const WHAT_IF_ROUNDS = 2;

/** Tries a mark on a copy of the grid. `causes` gets the step that forced each other square. */
export function suppose(
  grid: Grid,
  square: Square,
  mark: Sure,
  rounds: number,
  causes?: Map<Square, Step>,
): { readonly trial: Grid; readonly fault: Fault | null } {
  const trial = grid.copy();
  spread(trial, [{ targets: [square], mark }], rounds, causes);
  return { trial, fault: takeStock(trial) };
}

/** Each kind of reasoning beyond counting, with all those before it, simplest first. */
export const KEEPING_COUNT: readonly Rule[] = [outOfReach, finishing];
export const LONGEST_FIT: readonly Rule[] = [...KEEPING_COUNT, fitLongest];
export const EVERY_FIT: readonly Rule[] = [...LONGEST_FIT, fitShorter];

/** The steps of the simplest rule that has any. */
export function simplestSteps(grid: Grid, rules: readonly Rule[]): Step[] {
  for (const rule of rules) {
    const steps = rule(grid);
    if (steps.length) return steps;
  }
  return [];
}

/** Marks all that follows by counting and these rules, and gives any fault. */
export function settle(grid: Grid, rules: readonly Rule[]): Fault | null {
  let steps = countingSteps(grid);
  do {
    spread(grid, steps);
    const fault = takeStock(grid);
    if (fault) return fault;
    steps = simplestSteps(grid, rules);
  } while (steps.length);
  return null;
}
