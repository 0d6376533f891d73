import { Square } from '../board/geometry';
import { Game } from './game';
import { play, Progress } from './progress';

export const playAll = (game: Game, start: Progress, squares: readonly Square[]): Progress =>
  squares.reduce((progress, square) => play(game, progress, square) ?? progress, start);
