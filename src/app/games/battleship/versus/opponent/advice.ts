import { COVERED } from '../../chart';
import type { Advice } from '../../solver/coach';
import { Sightings } from '../sightings';
import { nextShot } from './opponent';

export const adviseShot = (seen: Sightings): Advice => ({
  square: nextShot('hard', 0, seen, []),
  odds: seen.squares.map((shown) => (shown === COVERED ? 0.17 : 0)),
  exact: false,
});
