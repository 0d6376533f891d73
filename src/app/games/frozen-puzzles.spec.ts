// Players hold links to these seeds and dates. Add cases, but never change one.
import { squareName } from '../core/square-names';
import { dailySeed } from '../core/calendar';
import { FLEETS } from './battleship/fleets';
import { layoutOf } from './battleship/rules';
import { dailyPuzzle } from './turn-red/deals';
import { picture } from './turn-red/positions.testing';

describe('a frozen puzzle', () => {
  for (const [fleet, seed, ships] of [
    ['mini', 0, 'C1-D1 D2-D3'],
    ['mini', 12345, 'A4-B4 A1-A2'],
    ['mini', 4294967295, 'C4-D4 A3-A4'],
    ['mini', dailySeed('2026-12-25'), 'B1-C1 D1-D2'],
    ['mini', dailySeed('2028-02-29'), 'A3-B3 B1-B2'],
    ['classic', 1, 'A8-E8 E3-H3 H8-H10 C1-E1 E5-F5'],
    ['classic', 12345, 'J1-J5 E2-E5 C7-E7 C4-C6 D8-E8'],
  ] as const) {
    it(`is the same for ${fleet} seed ${seed}`, () => {
      const ends = (ship: readonly number[]) =>
        [ship[0], ship[ship.length - 1]]
          .map((square) => squareName(FLEETS[fleet].size, square))
          .join('-');
      expect(layoutOf({ fleet, seed }).map(ends).join(' ')).toBe(ships);
    });
  }

  for (const [date, drawing] of [
    ['2026-12-25', '.##.. ...#. ...## ..### #.###'],
    ['2027-01-01', '##### #...# ..... ##.## #.#.#'],
    ['2028-02-29', '.#... #.### ...## ##### .####'],
  ]) {
    it(`is the same for TurnRed on ${date}`, () =>
      expect(picture(dailyPuzzle(date))).toBe(drawing));
  }
});
