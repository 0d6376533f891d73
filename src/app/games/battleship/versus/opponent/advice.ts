import { range, Square } from '../../../../board/geometry';
import { firstBest } from '../../solver/classic-choice';
import type { Advice } from '../../solver/coach';
import { Sightings } from '../sightings';
import { beliefsAbout } from './counted-beliefs';
import { oddsOf } from './odds';
import { planSalvo } from './salvo';
import { shotValues } from './shot-values';
import { anywhere } from './styles';

export interface SalvoAdvice extends Advice {
  /** A square for each shot of the turn, best first. */
  readonly salvo: readonly Square[];
}

/** Hard's choice, without its memory or its whims. A lone shot is kept to what the odds allow. */
export function adviseShot(seen: Sightings, shots = 1): SalvoAdvice {
  const { odds, exact } = oddsOf(seen);
  const beliefs = beliefsAbout(seen, [anywhere(seen.sea)]);
  if (shots > 1) {
    const salvo = planSalvo(seen, beliefs, shots, (square) => Number(odds[square] > 0));
    return { square: salvo[0], salvo, odds, exact };
  }
  const values = shotValues(seen.sea.size, beliefs);
  const possible = range(odds.length).filter((square) => odds[square] > 0);
  const square = odds.includes(1) ? odds.indexOf(1) : firstBest(possible, (at) => values[at]);
  return { square, salvo: [square], odds, exact };
}
