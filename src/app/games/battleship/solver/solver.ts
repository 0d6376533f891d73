import { Solver } from '../../../engine/solver';
import { Battleship } from '../types';
import { advise } from './coach';
import { clicksWithHints } from './replay';

export const SOLVER: Solver<Battleship> = { advise, par: clicksWithHints };
