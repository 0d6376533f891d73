import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { LetterStyle, squareName } from '../../../core/square-names';
import { sentences } from '../../../core/words';
import { GameBoard } from '../../../engine/game-board';
import { percent } from '../narration';
import type { Odds } from '../solver/odds';
import { BATTLESHIP_WORDS } from '../words';
import { SHOT_REVIEW_WORDS } from './words';

/** One shot or a whole salvo, and the odds as they stood when it was aimed. */
export interface Aim extends Odds {
  readonly squares: readonly Square[];
}

const chanceAt = ({ odds, exact }: Odds, square: Square, language: Language) =>
  BATTLESHIP_WORDS.in(language).chance(percent(odds[square]), exact);

/** Frames the shots, and puts the chance that each had in its name. */
export function withShots(board: GameBoard, aim: Aim, language: Language): GameBoard {
  const { had } = SHOT_REVIEW_WORDS.in(language);
  const squares = board.squares.map((view, square) =>
    aim.squares.includes(square)
      ? { ...view, note: had(chanceAt(aim, square, language)), pointed: true, leads: true }
      : view,
  );
  return { ...board, squares };
}

/** Tells what each shot found on the board and its chance, and names any square that had a better one. */
export function shotsInWords(
  { size, squares }: GameBoard,
  aim: Aim,
  letters: LetterStyle,
  language: Language,
): string {
  const words = SHOT_REVIEW_WORDS.in(language);
  const nameOf = (square: Square) => squareName(size, square, letters);
  const others = aim.odds.map((odds, square) => (aim.squares.includes(square) ? 0 : odds));
  const best = others.indexOf(Math.max(...others));
  const isBetter = aim.squares.some((square) => percent(aim.odds[square]) < percent(others[best]));
  return sentences(
    ...aim.squares.map((square) =>
      words.shot(nameOf(square), squares[square].state, chanceAt(aim, square, language)),
    ),
    isBetter ? words.likelier(nameOf(best), chanceAt(aim, best, language)) : words.noneLikelier,
  );
}
