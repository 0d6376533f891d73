import { Afloat, combinationCount, forEachLayout } from './berths';

export interface Odds {
  /** For each square, the chance that a ship afloat lies there. */
  readonly odds: readonly number[];
  readonly exact: boolean;
}

const MOST_COMBINATIONS_TO_COUNT = 5000;

export function oddsOf(afloat: readonly Afloat[], squareCount: number): Odds {
  const odds = new Array<number>(squareCount).fill(0);
  if (combinationCount(afloat) > MOST_COMBINATIONS_TO_COUNT) {
    for (const { berths } of afloat) {
      for (const berth of berths) for (const square of berth) odds[square] += 1 / berths.length;
    }
    return { odds: odds.map((chance) => Math.min(1, chance)), exact: false };
  }
  let layouts = 0;
  forEachLayout(afloat, squareCount, (chosen) => {
    layouts++;
    for (const berth of chosen) for (const square of berth) odds[square]++;
  });
  return { odds: odds.map((count) => count / layouts), exact: true };
}
