import { Language } from '../core/language';
import { Preferences } from '../preferences/preferences';
import { PuzzleGame, Types } from './game';
import { GameBoard } from './game-board';

/** How a puzzle looks before its first move. By default it is a sample, which a fixed seed keeps steady. */
export function sampleOf<T extends Types>(
  game: PuzzleGame<T>,
  settings: T['options'] & Preferences,
  language: Language,
  puzzle: T['puzzle'] = game.sample(settings, 1),
): { known: T['known']; board: GameBoard } {
  const known = game.known(game.begin(puzzle));
  const scene = {
    state: known,
    settings,
    draft: null,
    played: 0,
    par: null,
    hints: 0,
    checks: 0,
    revealed: false,
  };
  return { known, board: game.view(scene, {}, language)[0] };
}
