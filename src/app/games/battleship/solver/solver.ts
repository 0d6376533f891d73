import { Solver } from '../../../engine/solver';
import { Chart } from '../chart';
import { Layout, Puzzle } from '../rules';
import type { Battle } from '../versus/battle';
import { adviseShot } from '../versus/opponent/advice';
import { Level, nextShot } from '../versus/opponent/opponent';
import { Sightings } from '../versus/sightings';
import { Advice, advise } from './coach';
import { clicksWithHints } from './replay';

/** All that the computer is told. The player's fleet is not in it. */
export interface Aim {
  readonly level: Level;
  readonly seed: number;
  readonly seen: Sightings;
  readonly habits: readonly Layout[];
}

export const SOLVER: Solver<Puzzle, Chart | Battle, Advice, Aim> = {
  advise: (state) => ('seen' in state ? adviseShot(state.seen[state.side]) : advise(state)),
  par: clicksWithHints,
  reply: ({ level, seed, seen, habits }) => nextShot(level, seed, seen, habits),
};
