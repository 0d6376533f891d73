/*
 * Every fleet that fits the sightings is equally likely, and each belongs to one explanation. A
 * combination is a place from each claim of an explanation, and it is a fleet unless two clash. If
 * there are few combinations, the fleets are counted. If not, each explanation gets its share of a
 * fixed number of random draws, and the draws that clash are thrown away, which leaves a fair sample.
 */
import { Size, Square, squareCount } from '../../../../board/geometry';
import { seededRandom } from '../../../../core/random';
import { COVERED, WATER } from '../../chart';
import { Afloat, areApart, Berth } from '../../solver/berths';
import { countLayouts, LayoutCounts } from '../../solver/layouts';
import type { Odds } from '../../solver/odds';
import { Sightings } from '../sightings';
import { beliefsOf, chancesBySquare } from './beliefs';
import { Claim, explain } from './explanations';
import { zeroBySquare } from './squares';
import { anywhere } from './styles';

/** Limits on work, not on time, so that the odds are the same on every computer. */
const MOST_COMBINATIONS_TO_COUNT = 300_000;
const DRAWS = 100_000;
/** The odds that ignore clashes count as this many fleets, so that a thin sample rules nothing out. */
const ROUGH_FLEETS = 10;
const NEARLY_SURE = 0.999;

/** Two ships touch just when they would overlap if each reached one square farther down and right. */
function asShip({ length, hits, places }: Claim, apart: boolean): Afloat {
  const reach = Number(apart);
  const berths = places.map(({ squares, top, left, bottom, right }) => ({
    squares,
    top,
    left,
    bottom: bottom + reach,
    right: right + reach,
  }));
  return { length, isHit: hits !== 0, berths };
}

const combinationsOf = (ships: readonly Afloat[]): number =>
  ships.reduce((product, { berths }) => product * berths.length, 1);

function counted(size: Size, cases: readonly (readonly Afloat[])[]): LayoutCounts {
  const bySquare = zeroBySquare(size);
  let total = 0;
  for (const counts of cases.flatMap(
    (ships) => countLayouts(ships, squareCount(size), Infinity) ?? [],
  )) {
    total += counts.total;
    counts.bySquare.forEach((fleets, square) => (bySquare[square] += fleets));
  }
  return { total, bySquare };
}

function sampled(
  size: Size,
  cases: readonly (readonly Afloat[])[],
  combinations: number,
): LayoutCounts {
  const random = seededRandom(1);
  const fleet: Berth[] = [];
  const drawFleet = (ships: readonly Afloat[]): boolean => {
    for (let ship = 0; ship < ships.length; ship++) {
      const { berths } = ships[ship];
      fleet[ship] = berths[random(berths.length)];
      for (let other = 0; other < ship; other++)
        if (!areApart(fleet[ship], fleet[other])) return false;
    }
    return true;
  };
  const bySquare = zeroBySquare(size);
  let [total, drawsDue] = [0, 0];
  for (const ships of cases) {
    for (drawsDue += (DRAWS * combinationsOf(ships)) / combinations; drawsDue >= 1; drawsDue--) {
      if (!drawFleet(ships)) continue;
      total++;
      for (const { squares } of fleet) for (const square of squares) bySquare[square]++;
    }
  }
  return { total, bySquare };
}

const cannotBeWater = (seen: Sightings, square: Square): boolean =>
  explain({ ...seen, squares: seen.squares.map((shown, at) => (at === square ? WATER : shown)) })
    .explanations.length === 0;

export function oddsOf(seen: Sightings): Odds {
  const { size, apart } = seen.sea;
  const explained = explain(seen);
  const ships = explained.claims.map((claim) => asShip(claim, apart));
  const cases = explained.explanations.map((claims) => claims.map(({ index }) => ships[index]));
  const combinations = cases.reduce((sum, afloat) => sum + combinationsOf(afloat), 0);
  const exact = combinations <= MOST_COMBINATIONS_TO_COUNT;
  const { total, bySquare } = exact ? counted(size, cases) : sampled(size, cases, combinations);
  const rough = chancesBySquare(size, beliefsOf(explained, [anywhere(seen.sea)]));
  const odds = seen.squares.map((shown, square) => {
    if (shown !== COVERED) return 0;
    if (exact) return bySquare[square] / total;
    if (rough[square] > NEARLY_SURE && bySquare[square] === total && cannotBeWater(seen, square))
      return 1;
    return Math.min(
      NEARLY_SURE,
      (bySquare[square] + ROUGH_FLEETS * rough[square]) / (total + ROUGH_FLEETS),
    );
  });
  return { odds, exact };
}
