import { Drawing } from '../../../board/board';
import { BLACK, WHITE } from '../../../board/ink';
import { Moment, Review } from '../../../contracts/review';
import { Language } from '../../../core/language';
import { squareName } from '../../../core/square-names';
import { sentences } from '../../../core/words';
import { Position, pressAll } from '../rules';
import { TurnRed } from '../types';
import { boardOf } from '../view';
import { TURN_RED_WORDS } from '../words';
import type { Analysis, Win } from './analysis';
import { total } from './nearest';
import { overlayOf, summaryOf } from './overview';
import { PRESS_REVIEW_WORDS } from './words';

/** A warning sign, in the corner of a square. */
const ASTRAY: Drawing = [
  { path: 'M18 2.5l4.5 8h-9z', fill: WHITE, stroke: BLACK, width: 0.8 },
  { path: 'M18 5.5v2.2M18 9.2v.1', stroke: BLACK, width: 1.1 },
];

/** A won game, move by move. `movesLeft` gives the length of a shortest solution, or null if it fails. */
export function reviewOf(
  win: Win,
  { nearest, slip }: Analysis,
  movesLeft: (position: Position) => Promise<number | null>,
): Review<TurnRed> {
  const { start, presses } = win;
  const par = total(nearest);
  // A worker answers only once for the same object.
  const positions = new Map<number, Position>();
  const after = (step: number) => {
    const position = positions.get(step) ?? pressAll(start, presses.slice(0, step));
    positions.set(step, position);
    return position;
  };
  const leftAfter = (step: number) =>
    step < (slip ?? Infinity) ? par - step : movesLeft(after(step));

  const countersOf = (left: number, language: Language) => [
    { label: TURN_RED_WORDS.in(language).counters.par, value: par },
    { label: PRESS_REVIEW_WORDS.in(language).toGo, value: left },
  ];

  const overview: Moment<TurnRed> = {
    draw(settings, language) {
      const words = PRESS_REVIEW_WORDS.in(language);
      return {
        boards: [overlayOf(boardOf(start, settings, {}, language), win, nearest, language)],
        counters: countersOf(par, language),
        text: sentences(
          summaryOf(win, nearest, settings.letters, language),
          slip !== null && words.slipWas(slip),
        ),
        legend: words.overviewLegend,
      };
    },
  };

  const move = (step: number, before: number, left: number): Moment<TurnRed> => ({
    draw(settings, language) {
      const words = PRESS_REVIEW_WORDS.in(language);
      const square = presses[step - 1];
      const board = boardOf(after(step), settings, {}, language);
      const isAstray = left >= before;
      const note =
        step === slip ? words.notes.slip : isAstray ? words.notes.astray : words.notes.justPressed;
      const pressed = {
        ...board.squares[square],
        ...{ note, pointed: true, leads: true, matters: true },
        ...(isAstray && { drawing: ASTRAY }),
      };
      const name = squareName(start.size, square, settings.letters);
      const told = step === slip ? words.slipped : isAstray ? words.ledAway : words.pressed;
      return {
        boards: [{ ...board, squares: board.squares.with(square, pressed) }],
        counters: countersOf(left, language),
        text: sentences(told(step, name), left > 0 ? words.left(left) : words.solved),
        legend: words.moveLegend,
      };
    },
  });

  return {
    steps: presses.length,
    slip,
    async at(step) {
      if (step === 0) return overview;
      const [before, left] = await Promise.all([leftAfter(step - 1), leftAfter(step)]);
      return before === null || left === null ? null : move(step, before, left);
    },
  };
}
