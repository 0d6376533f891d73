import { FLEETS, placements } from '../../src/app/games/battleship/fleets';
import { chartAfter, Layout } from '../../src/app/games/battleship/rules';
import { advise, hintFor } from '../../src/app/games/battleship/solver/coach';
import { Square } from '../../src/app/board/geometry';
import { sum, timed } from './measure';
import { likeliestSquare, Player, shotsToWin } from './players';
import { report, reportHintTime } from './report';

function everyLayout(): Layout[] {
  const [first, second] = FLEETS.mini.ships.map((ship) => placements(FLEETS.mini.size, ship));
  return first.flatMap((a) =>
    second.filter((b) => !b.some((square) => a.includes(square))).map((b) => [a, b]),
  );
}

function remembering(player: Player): Player {
  const answers = new Map<string, Square>();
  return (chart) => {
    const key = chart.squares.join();
    const square = answers.get(key) ?? player(chart);
    answers.set(key, square);
    return square;
  };
}

export function measureMini(): void {
  const layouts = everyLayout();
  const total = (player: Player) =>
    sum(layouts.map((layout) => shotsToWin(player, 'mini', layout)));
  console.log(`Battleship Mini, all ${layouts.length} layouts`);
  reportHintTime('First hint', timed(() => advise(chartAfter('mini', [], []))).milliseconds);
  report('Hints', `${total(remembering(hintFor))} clicks`);
  report('Likeliest square', `${total(likeliestSquare)} clicks`);
}
