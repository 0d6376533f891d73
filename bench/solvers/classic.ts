import { Layout, layoutOf } from '../../src/app/games/battleship/rules';
import { advise, hintFor } from '../../src/app/games/battleship/solver/coach';
import { range } from '../../src/app/board/geometry';
import { confidenceInterval, mean, median, standardDeviation, timed } from './measure';
import { densestSquare, Player, shotsToWin } from './players';
import { inMilliseconds, report, reportAgainst, reportHintTime, withInterval } from './report';

/** Odds are slower than the choice of a square and do not affect it, so few games have them. */
const GAMES_WITH_ODDS = 50;
/** A shorter run is too noisy to fail on. */
export const FULL_RUN_FLEETS = 10_000;

function timeHints(layouts: readonly Layout[]): void {
  const times: number[] = [];
  let exactHints = 0;
  const timedPlayer: Player = (chart) => {
    const { result, milliseconds } = timed(() => advise(chart));
    times.push(milliseconds);
    if (result.exact) exactHints++;
    return result.square;
  };
  for (const layout of layouts) shotsToWin(timedPlayer, 'classic', layout);
  report(`Hint with odds, median of ${times.length}`, inMilliseconds(median(times)));
  reportHintTime('Hint with odds, slowest', Math.max(...times));
  report('Hints with exact odds', `${((100 * exactHints) / times.length).toFixed(0)}%`);
}

const describeShots = (shots: readonly number[]): string =>
  `${mean(shots).toFixed(2)} shots, median ${median(shots)}, ` +
  `standard deviation ${standardDeviation(shots).toFixed(1)}`;

export function measureClassic(fleets: number): void {
  console.log(`Battleship Classic, seeds 1 to ${fleets}`);
  const layouts = range(fleets).map((index) => layoutOf({ fleet: 'classic', seed: index + 1 }));
  timeHints(layouts.slice(0, GAMES_WITH_ODDS));

  const play = (player: Player) => layouts.map((layout) => shotsToWin(player, 'classic', layout));
  const density = play(densestSquare);
  report('Placement density', describeShots(density));
  const hints = play(hintFor);
  report('Hints', describeShots(hints));

  const differences = hints.map((shots, game) => shots - density[game]);
  const [, high] = confidenceInterval(differences);
  const name = 'Hints minus density, paired';
  const figure = withInterval(differences);
  if (fleets < FULL_RUN_FLEETS) report(name, figure);
  else reportAgainst(name, figure, 'below 0', high < 0);
}
