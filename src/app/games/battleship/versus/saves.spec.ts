import fc from 'fast-check';
import version2 from '../../../../../e2e/samples/battles-v2.json';
import version3 from '../../../../../e2e/samples/battles-v3.json';
import { unwrap } from '../../../core/format';
import { ENGLISH } from '../../../core/language';
import { expectAlways } from '../../../core/seeded.testing';
import { PREFERENCES } from '../../../preferences/preferences';
import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { BEAT_MS } from './computer';
import { BATTLE_FORMAT, VERSUS } from './game';

describe('a battle that release 2 saved', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const shown = () => page.squares.filter((name) => !/(covered|empty)$/.test(name)).join('; ');

  // Each sample holds what that release showed on opening it, and what it said after a shot at J10.
  for (const [name, sample] of Object.entries(version2)) {
    it(`opens where it was: ${name}`, async () => {
      browser.storage.write('battleship.versus', sample.stored);
      await page.reload('/battleship/versus');
      await browser.wait(BEAT_MS);
      expect(page.names('heading')).toContain(sample.heading);
      expect([shown(), browser.tab.notices]).toEqual([sample.squares, '']);
      if (!('nextTurn' in sample)) return;
      await page.play('J10');
      await browser.wait(BEAT_MS);
      expect(browser.tab.told).toBe(sample.nextTurn);
      const squares = shown();
      await page.reload();
      expect(shown()).toBe(squares);
    });
  }
});

describe('a saved battle', () => {
  const read = (text: string) => {
    const reading = unwrap(BATTLE_FORMAT, JSON.parse(text));
    return reading === 'newer' ? { value: [], faults: [] } : reading;
  };

  for (const [what, from, to, fault, played] of [
    ['a shot at no square', '"square":44', '"square":100', 'moves', 2],
    ['a shot fired twice', '"square":11', '"square":0', 'moves', 3],
    ['a fleet that overlaps', '"fleet":[[0,1,2,3,4]', '"fleet":[[5,6,7,8,9]', 'moves', 0],
    ['a sea that no opponent can play', '"rows":10', '"rows":30', 'puzzle', undefined],
  ] as const) {
    it(`with ${what} keeps what came before it`, () => {
      const { value, faults } = read(version3['under way against Hard'].replace(from, to));
      expect([faults, value.at(0)?.played]).toEqual([[fault], played]);
    });
  }

  it('can be drawn and told, or is refused, with any one value replaced', () => {
    const texts = [
      ...Object.values(version3),
      ...Object.values(version2).map(({ stored }) => stored),
    ];
    const junk = fc.oneof(fc.jsonValue(), fc.nat(120));
    expectAlways(
      fc.tuple(fc.constantFrom(...texts), fc.noBias(fc.nat(150)), junk),
      ([text, target, value]) => {
        let seen = 0;
        const damaged = JSON.stringify(JSON.parse(text), (_, old) =>
          seen++ === target ? value : old,
        );
        return read(damaged).value.every(({ known, ...progress }) => {
          const now = { ...progress, state: known, settings: PREFERENCES.defaults, par: null };
          const told = VERSUS.view(now, {}, ENGLISH).flatMap(({ squares }) =>
            squares.map(({ state }) => state),
          );
          return !/undefined|NaN/.test(
            [...told.map(String), VERSUS.words(ENGLISH).status(now)].join(),
          );
        });
      },
      500,
    );
  });
});
