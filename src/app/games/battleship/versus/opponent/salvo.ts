/*
 * No shot of a salvo can learn from another, so they are chosen one by one to overlap little. A
 * ship that has been hit needs every one of its squares, so a square keeps its chance of being one.
 * A hidden ship needs only to be found, so its places under a chosen square count no more.
 */
import { Square } from '../../../../board/geometry';
import { COVERED } from '../../chart';
import { firstBest } from '../../solver/classic-choice';
import { Sightings } from '../sightings';
import { Belief, chancesBySquare } from './beliefs';
import { searchFor } from './shot-values';
import { squaresShowing } from './squares';

/** What the best shot of the search is worth, beside a sure hit. Tuned on fleets that the benchmark does not play. */
const SEARCH_SHARE = 0.5;

function clearOf(hidden: readonly Belief[], square: Square): Belief[] {
  return hidden.flatMap(({ claim, chances }) => {
    const isClear = claim.places.map(({ squares }) => !squares.includes(square));
    const places = claim.places.filter((_, at) => isClear[at]);
    if (places.length === 0) return [];
    return { claim: { ...claim, places }, chances: chances.filter((_, at) => isClear[at]) };
  });
}

/** Best first. `favor` scales what each square is worth. */
export function planSalvo(
  seen: Sightings,
  beliefs: readonly Belief[],
  shots: number,
  favor: (square: Square) => number,
): Square[] {
  const { size } = seen.sea;
  const struck = chancesBySquare(
    size,
    beliefs.filter(({ claim }) => claim.hits !== 0),
  );
  let hidden = beliefs.filter(({ claim }) => claim.hits === 0);
  const salvo: Square[] = [];
  while (salvo.length < shots) {
    const scores = searchFor(size, hidden).map(
      (value, at) => (struck[at] + SEARCH_SHARE * value) * favor(at),
    );
    const free = squaresShowing(seen, COVERED).filter((square) => !salvo.includes(square));
    const square = firstBest(free, (at) => scores[at]);
    salvo.push(square);
    hidden = clearOf(hidden, square);
  }
  return salvo;
}
