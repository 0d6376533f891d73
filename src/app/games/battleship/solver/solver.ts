import { Solver } from '../../../engine/solver';
import { Chart } from '../chart';
import { Puzzle } from '../rules';
import { Advice, advise } from './coach';
import { clicksWithHints } from './replay';

export const SOLVER: Solver<Puzzle, Chart, Advice> = { advise, par: clicksWithHints };
