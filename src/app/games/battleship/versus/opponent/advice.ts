import { range } from '../../../../board/geometry';
import { firstBest } from '../../solver/classic-choice';
import type { Advice } from '../../solver/coach';
import { Sightings } from '../sightings';
import { beliefsOf } from './beliefs';
import { explain } from './explanations';
import { oddsOf } from './odds';
import { shotValues } from './shot-values';
import { anywhere } from './styles';

/** Hard's choice, without its memory or its whims, and kept to what the odds allow. */
export function adviseShot(seen: Sightings): Advice {
  const { odds, exact } = oddsOf(seen);
  const values = shotValues(seen.sea.size, beliefsOf(explain(seen), [anywhere(seen.sea)]));
  const possible = range(odds.length).filter((square) => odds[square] > 0);
  const square = odds.includes(1) ? odds.indexOf(1) : firstBest(possible, (at) => values[at]);
  return { square, odds, exact };
}
