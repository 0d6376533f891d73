import { Game, Types } from './game';
import { play, Progress } from './progress';

export const playAll = <T extends Types>(
  game: Game<T>,
  start: Progress<T>,
  moves: readonly T['move'][],
) => moves.reduce<Progress<T>>((progress, move) => play(game, progress, move) ?? progress, start);
