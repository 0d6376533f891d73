import { Progress, replay } from '../../engine/progress';
import { TURN_RED } from './game';
import { TurnRed } from './types';

/** Also where Undo has taken the win back. */
export const wasWon = (progress: Progress<TurnRed>): boolean =>
  replay(TURN_RED, progress, progress.moves.length).outcome !== null;
