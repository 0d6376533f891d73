import { neighbors, Square } from '../../../../board/geometry';
import { Random } from '../../../../core/random';
import { COVERED } from '../../chart';
import { HIT, Sightings } from '../sightings';
import { anyOfFirst, squaresShowing } from './squares';

const FOLLOW_UP_PERCENT = 42;

/** A child: it shoots anywhere, and often tries next to a hit, with no eye for the ship's line. */
export function easyShot(seen: Sightings, random: Random): Square {
  const besideHits = squaresShowing(seen, HIT)
    .flatMap((hit) => neighbors(seen.sea.size, hit))
    .filter((square) => seen.squares[square] === COVERED);
  const followsUp = random(100) < FOLLOW_UP_PERCENT;
  return anyOfFirst(random, followsUp ? besideHits : [], squaresShowing(seen, COVERED));
}
