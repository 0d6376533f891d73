import { Square } from '../../../board/geometry';
import { inkOn } from '../../../board/ink';
import { Language } from '../../../core/language';
import { LetterStyle, squareName } from '../../../core/square-names';
import { sentences } from '../../../core/words';
import { GameBoard, GameSquare } from '../../../engine/game-board';
import { RULE_SETS, tally } from '../rules';
import type { Win } from './analysis';
import { Counts, total } from './nearest';
import { PRESS_REVIEW_WORDS } from './words';

/** More squares than this are counted, and left for the board to name. */
const MOST_TO_NAME = 6;
/** The square's own mark makes way for the figure. */
const IN_THE_CORNER = 'translate(-1 -1) scale(.55)';

function timesPressed({ start, presses }: Win): number[] {
  const times = start.steps.map(() => 0);
  for (const square of presses) times[square]++;
  return times;
}

const squaresWhere = (counts: Counts, holds: (count: number, square: Square) => boolean) =>
  counts.flatMap((count, square) => (holds(count, square) ? square : []));

/** The starting board, with the player's presses laid over the shortest solution. */
export function overlayOf(
  board: GameBoard,
  win: Win,
  nearest: Counts,
  language: Language,
): GameBoard {
  const { notes, marked } = PRESS_REVIEW_WORDS.in(language);
  const [times, inEffect] = [timesPressed(win), tally(win.start, win.presses)];
  const squares = board.squares.map((view, square): GameSquare => {
    const [pressed, needed] = [times[square], nearest[square]];
    if (pressed + needed === 0) return { ...view, needsWork: false, matters: false };
    const isQuiet = inEffect[square] !== needed;
    const mark = { path: view.mark, stroke: inkOn(view.color), width: 2, transform: IN_THE_CORNER };
    return {
      ...view,
      ...(pressed > 0 && { mark: '', drawing: [mark], figure: `${pressed}×` }),
      note: [notes.pressed(pressed), notes.needed(needed), ...(isQuiet ? [notes.quiet] : [])].join(
        ', ',
      ),
      pointed: needed > 0,
      cited: isQuiet && needed === 0,
      needsWork: true,
      matters: true,
      leads: true,
    };
  });
  return { ...board, squares, workState: marked };
}

/** Accounts for every move over par: it was either undone by a repeat, or is part of a quiet pattern. */
export function summaryOf(
  win: Win,
  nearest: Counts,
  letters: LetterStyle,
  language: Language,
): string {
  const words = PRESS_REVIEW_WORDS.in(language);
  const { start, presses } = win;
  const par = total(nearest);
  if (presses.length === par) return words.atPar(par);

  const { colors } = RULE_SETS[start.rules];
  const inEffect = tally(start, presses);
  const named = (squares: readonly Square[]) =>
    squares.length > MOST_TO_NAME
      ? words.squares(squares.length)
      : words.list(squares.map((square) => squareName(start.size, square, letters)));
  const repeated = squaresWhere(timesPressed(win), (times) => times >= colors);
  const wasted = presses.length - total(inEffect);
  const pattern = squaresWhere(inEffect, (count, square) => count !== nearest[square]);
  return sentences(
    words.overPar(presses.length, par),
    repeated.length > 0 &&
      words.repeats(wasted, named(repeated), colors === 3, wasted > colors * repeated.length),
    pattern.length > 0 && words.quiet(total(inEffect) - par, pattern.length),
  );
}
