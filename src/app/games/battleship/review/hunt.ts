import { range, Square } from '../../../board/geometry';
import { Moment, Review } from '../../../contracts/review';
import { sentences } from '../../../core/words';
import { Chart, shipSquaresLeft } from '../chart';
import { chartAfter, layoutOf, Puzzle } from '../rules';
import type { Odds } from '../solver/odds';
import { Battleship } from '../types';
import { boardOf } from '../view';
import { BATTLESHIP_WORDS } from '../words';
import { Aim, shotsInWords, withShots } from './shots';
import { SHOT_REVIEW_WORDS } from './words';

/** A solo game, click by click. `oddsOf` gives null if it fails. */
export function reviewOfHunt(
  puzzle: Puzzle,
  clicks: readonly Square[],
  oddsOf: (chart: Chart) => Promise<Odds | null>,
): Review<Battleship> {
  const layout = layoutOf(puzzle);
  const charts = range(clicks.length + 1).map((step) =>
    chartAfter(puzzle.fleet, layout, clicks.slice(0, step)),
  );

  const moment = (step: number, aim?: Aim): Moment<Battleship> => ({
    draw({ letters }, language) {
      const words = SHOT_REVIEW_WORDS.in(language);
      const left = shipSquaresLeft(charts[step]);
      const advice = aim && { ...aim, square: aim.squares[0] };
      const board = boardOf(charts[step], { advice }, language);
      return {
        boards: [aim ? withShots(board, aim, language) : board],
        counters: [{ label: BATTLESHIP_WORDS.in(language).counters.left, value: left }],
        text: aim
          ? sentences(words.click(step), shotsInWords(board, aim, letters, language))
          : sentences(words.huntInAll(clicks.length, left), words.whatFollows),
        legend: words.legend,
      };
    },
  });

  return {
    steps: clicks.length,
    slip: null,
    async at(step) {
      if (step === 0) return moment(0);
      const odds = await oddsOf(charts[step - 1]);
      return odds && moment(step, { ...odds, squares: [clicks[step - 1]] });
    },
  };
}
