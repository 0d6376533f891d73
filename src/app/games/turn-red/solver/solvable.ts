import { Position } from '../rules';
import { allSolutions } from './chase';
import { reducedEquations } from './equations';

export const isSolvable = (position: Position): boolean =>
  (position.rules === 'classic' ? allSolutions : reducedEquations)(position) !== null;
