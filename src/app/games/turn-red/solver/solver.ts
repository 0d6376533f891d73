import { Solver } from '../../../engine/solver';
import { Position, Solution } from '../rules';
import { TurnRed } from '../types';
import { shortestSolution } from './shortest';

/** Every puzzle is checked to be solvable before it is played, and a press keeps it so. */
const advise = (position: Position): Solution => shortestSolution(position) ?? [];

export const SOLVER: Solver<TurnRed> = {
  advise,
  par: (position: Position) => advise(position).length,
};
