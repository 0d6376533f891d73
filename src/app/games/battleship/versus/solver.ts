import { Solver } from '../../../engine/solver';
import { Battle } from './battle';
import { adviseShot } from './opponent/advice';
import { nextShot } from './opponent/opponent';
import { Versus } from './types';

export const SOLVER: Solver<Versus> = {
  advise: ({ seen, side }: Battle) => adviseShot(seen[side]),
  reply: nextShot,
};
