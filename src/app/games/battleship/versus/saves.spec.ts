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

  /** That release said "water" for the player's own misses. */
  const reworded = (text: string) => text.replaceAll('water', 'miss');
  const isFaceUp = (name: string) => /between turns|Player 2’s turn|by Player 2/.test(name);
  const open = async ({ stored }: { stored: string }) => {
    browser.storage.write('battleship.versus', stored);
    await page.reload('/battleship/versus');
    await browser.wait(BEAT_MS);
  };

  // Each sample holds what that release showed on opening it, and what it said after a shot at J10.
  for (const [name, sample] of Object.entries(version2).filter(([name]) => !isFaceUp(name))) {
    it(`opens where it was: ${name}`, async () => {
      await open(sample);
      expect(page.names('heading')).toContain(sample.heading);
      expect([shown(), browser.tab.notices]).toEqual([reworded(sample.squares), '']);
      if (!('nextTurn' in sample)) return;
      await page.play('J10');
      await browser.wait(BEAT_MS);
      expect(browser.tab.told.replace(/your \w+ is /, '')).toBe(reworded(sample.nextTurn));
      const squares = shown();
      await page.reload();
      expect(shown()).toBe(squares);
    });
  }

  for (const name of ['at a hand-over between turns', 'on Player 2’s turn']) {
    it(`goes on face up: ${name}`, async () => {
      await open(version2[name]);
      expect(page.names('heading')).toContain('Player 2’s turn');
      expect([shown(), browser.tab.notices]).toEqual(['D4, hit; B2, miss; F6, hit', '']);
      await page.play('J10');
      await page.reload();
      expect(page.names('heading')).toContain('Player 1’s turn');
      expect(shown()).toBe('B2, miss; F6, hit; D4, hit; J10, miss');
    });
  }

  it('keeps the end of a battle between two, with both fleets', async () => {
    const sample = version2['given up by Player 2'];
    await open(sample);
    expect(page.names('heading')).toContain('Player 1 won');
    const bare = (text: string) => text.replaceAll(', not found', '');
    expect([bare(shown()), browser.tab.notices]).toEqual([bare(sample.squares), '']);
  });
});

describe('a saved battle', () => {
  const read = (text: string) => {
    const reading = unwrap(BATTLE_FORMAT, JSON.parse(text));
    return reading === 'newer' ? { value: [], faults: [] } : reading;
  };

  for (const [what, from, to, fault, played] of [
    ['a shot at no square', '"squares":[44]', '"squares":[100]', 'moves', 2],
    ['a shot fired twice', '"squares":[11]', '"squares":[0]', 'moves', 3],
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
