import { GameBoard, GameSquare } from '../../engine/game-board';
import { Square } from '../../board/geometry';
import { Language } from '../../core/language';
import { Aids } from '../../engine/game';
import { colorNames } from './narration';
import { Options } from './options';
import { flippedBy, Position, tally } from './rules';
import { TurnRed } from './types';
import { TURN_RED_WORDS } from './words';

/** A check, a ring and a triangle, by steps from the goal color. */
const MARKS = ['M9 12.3l2.2 2.2 4-4.8', 'M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8', 'M12 8l4 7H8z'];
/** Beside the mark: a "2" to press twice, and a dot for each of the player's presses. */
const TWO = 'M18 4q3-2 3 1l-3 3h3';
const DOTS = ['', 'M4 4h1v1H4z', 'M4 4h1v1H4zM8 4h1v1H8z'];

export function boardOf(
  position: Position,
  settings: Options,
  { hint, advice, moves = [] }: Aids<TurnRed>,
  language: Language,
): GameBoard {
  const { notes, marked, unfinished } = TURN_RED_WORDS.in(language);
  const names = colorNames(settings, language);
  const workState = position.rules === 'three' ? unfinished : names[1];
  const isSolutionShown = !!advice?.length;
  const views = [settings.goalColor, settings.otherColor, settings.thirdColor].map(
    (color, step): GameSquare => ({
      state: names[step],
      color,
      mark: MARKS[step],
      sign: '-xo'[step],
      needsWork: step > 0,
      // With the solution on the board, its marks are all that there is to hear.
      matters: step > 0 && !isSolutionShown,
    }),
  );
  const squares = position.steps.map((step) => views[step]);
  const annotate = (square: Square, note: string, mark: string, isToPress?: boolean) => {
    const view = squares[square];
    const pointed = isToPress ?? view.pointed;
    squares[square] = {
      ...view,
      note: view.note ? `${view.note}, ${note}` : note,
      mark: view.mark + mark,
      pointed,
      urgent: pointed,
      leads: pointed,
      matters: true,
    };
  };
  if (typeof hint === 'number' && !advice?.includes(hint)) annotate(hint, notes.hint, '', true);
  tally(position, advice ?? []).forEach((times, square) => {
    if (times)
      annotate(square, times > 1 ? notes.pressTwice : notes.press, times > 1 ? TWO : '', true);
  });
  tally(position, moves).forEach((times, square) => {
    if (times) annotate(square, times > 1 ? notes.pressedTwice : notes.pressed, DOTS[times]);
  });
  return {
    size: position.size,
    squares,
    workState: squares.some(({ urgent }) => urgent) ? marked : workState,
    plainState: names[0],
    motion: 'turn',
    reach: (square) => flippedBy(position.size, square, position.rules),
  };
}
