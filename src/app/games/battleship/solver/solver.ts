import { Solver } from '../../../engine/solver';
import { Chart } from '../chart';
import { Puzzle } from '../rules';
import type { Battle } from '../versus/battle';
import { adviseShot } from '../versus/opponent/advice';
import { Aim, nextShot } from '../versus/opponent/opponent';
import { Advice, advise } from './coach';
import { clicksWithHints } from './replay';

export const SOLVER: Solver<Puzzle, Chart | Battle, Advice, Aim> = {
  advise: (state) => ('seen' in state ? adviseShot(state.seen[state.side]) : advise(state)),
  par: clicksWithHints,
  reply: nextShot,
};
