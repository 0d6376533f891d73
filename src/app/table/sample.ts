import { GameBoard } from '../engine/game-board';
import { Language } from '../core/language';
import { Game } from '../engine/game';
import { Preferences } from '../preferences/preferences';

/** What a new game would look like. A fixed seed keeps it steady while a slider moves. */
export function sampleOf(
  game: Game,
  settings: Preferences,
  language: Language,
): { state: object; board: GameBoard } {
  const state = game.begin(game.deal(settings, 1));
  return { state, board: game.view(state, settings, {}, language) };
}
