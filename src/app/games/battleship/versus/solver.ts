import { Solver } from '../../../engine/solver';
import { Battle, shotsDue } from './battle';
import { adviseShot } from './opponent/advice';
import { nextVolley } from './opponent/opponent';
import { Versus } from './types';

export const SOLVER: Solver<Versus> = {
  advise: (battle: Battle) => adviseShot(battle.seen[battle.side], shotsDue(battle)),
  reply: nextVolley,
};
