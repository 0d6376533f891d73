import { Location } from '@angular/common';
import { TestBed } from '@angular/core/testing';
import { SIX, SIX_SHIPS } from '../../games/sonar/links.testing';
import { SettingsService } from '../../preferences/settings.service';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { CLASSIC, MINI, THREE_MOVES } from '../../shell/tab.testing';

/** These twelve presses change nothing on 5x5. */
const QUIET = 'A1 C1 E1 A2 C2 E2 A4 C4 E4 A5 C5 E5'.split(' ');

describe('Review', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const isOpen = () => page.names('heading').includes('Review');
  const named = (place: string) => page.squares.find((name) => name.startsWith(`${place},`));
  const step = async (name = 'Next step') => {
    await page.press(name);
    return browser.tab.told;
  };
  async function review(link: string, ...places: string[]) {
    await page.open(link);
    await page.play(...places);
    await page.press('Review');
  }
  const reviewDetour = () => review(THREE_MOVES, 'A1', 'B2', 'C3', 'B2', 'E4');

  describe('in TurnRed', () => {
    it('does not say "twice" alone of a square that was pressed four times', async () => {
      await review(THREE_MOVES, 'B2', 'B2', 'B2', 'B2', 'A1', 'C3', 'E4');
      expect(browser.tab.shown).toContain('Pressing B2 twice or more wasted 4.');
    });

    it('names the squares that were pressed twice, and lays the presses over the solution', async () => {
      await reviewDetour();
      expect(browser.tab.shown).toBe(
        '5 moves, and par is 3. Pressing B2 twice wasted 2. The first slip was move 2.',
      );
      expect([named('A1'), named('B2'), named('E1')]).toEqual([
        'A1, blue, pressed once, needed once',
        'B2, red, pressed twice, not needed',
        'E1, red',
      ]);
    });

    it('gives the moves left at each step, and marks the first that led away', async () => {
      await reviewDetour();
      expect([await step(), await step()]).toEqual([
        'Move 1: A1. 2 moves left.',
        'Move 2: B2 was the first that led away. 3 moves left.',
      ]);
      expect(named('B2')).toBe('B2, blue, just pressed, first slip');
      expect(page.text).toContain('Step: 2/5 Par: 3 To go: 3');
      expect([await step('Last step'), await step()]).toEqual([
        'Move 5: E4. Solved.',
        'This is the last step.',
      ]);
      expect(await step('First slip')).toMatch(/^Move 2/);
      await page.fill('slider', 'Step', 4);
      expect(browser.tab.told).toBe('Move 4: B2. 1 move left.');
    });

    it('finds a quiet pattern, even one that overlaps the solution', async () => {
      await review(THREE_MOVES, 'C3', ...QUIET.filter((place) => !['A1', 'E4'].includes(place)));
      expect(browser.tab.shown).toContain(
        '11 moves, and par is 3. A quiet pattern of 12 squares wasted 8.',
      );
      expect(page.places(/quiet pattern/)).toBe(QUIET.join(' '));
      expect(named('A1')).toBe('A1, blue, not pressed, needed once, quiet pattern');
    });

    it('has nothing to mark in a game at par', async () => {
      await review('/turn-red/levels/classic/1', 'B2');
      expect(browser.tab.shown).toBe('1 move, and that is par. Nothing was wasted.');
      expect(page.names('button')).not.toContain('First slip');
    });

    it('counts a third press as the waste under three colors', async () => {
      await review('/turn-red?rules=three&size=3x3&squares=010111010', 'A1', 'A1', 'A1', 'B2');
      expect(browser.tab.shown).toContain('Pressing A1 three times wasted 3.');
    });
  });

  describe('in Battleship', () => {
    it('gives each click the odds that Show odds gave before it', async () => {
      await page.open(MINI);
      await page.press('Show odds');
      const told: string[] = [];
      for (const place of ['B1', 'A1', 'A2', 'A4', 'B4']) {
        told.push(`${named(place)?.split(', ')[2]} chance`);
        await page.play(place);
      }
      await page.press('Review');
      expect(browser.tab.shown).toContain('5 clicks: 4 hits and 1 in the water.');
      for (const chance of told) expect(await step()).toContain(chance);
      await page.fill('slider', 'Step', 3);
      expect(browser.tab.told).toBe(
        'Click 3: A2, vertical ship, sunk, 100% chance. No other square had more.',
      );
      expect(named('A2')).toBe('A2, vertical ship, sunk, latest shot, had 100%');
    });

    it('says when the odds are an estimate, and names a likelier square', async () => {
      const ships = 'J1 J2 J3 J4 J5 E2 E3 E4 E5 C7 D7 E7 C4 C5 C6 D8 E8'.split(' ');
      await review(CLASSIC, 'A1', ...ships);
      expect(await step()).toMatch(
        /^Click 1: A1, water, about 8% chance\. [EF][56] had about 2\d%\.$/,
      );
    });
  });

  it('changes nothing that is stored, and plays no square', async () => {
    await page.open('/turn-red/levels/classic/1');
    await page.play('A1', 'A1', 'B2');
    const stored = async () => [
      page.squares,
      page.text,
      await browser.tab.log.all(),
      browser.storage.read('turn-red.levels'),
    ];
    const before = await stored();
    await page.press('Review');
    await step();
    const shown = page.squares;
    await page.play('C3');
    await page.keys('u', 'Control+z', 'n', 'h');
    expect(page.squares).toEqual(shown);
    await page.press('Close review');
    expect(browser.tab.told).toBe('Review closed. You won in 3 moves.');
    expect(await stored()).toEqual(before);
  });

  it('is offered only for a game that is over, and not in a lesson or in Sonar', async () => {
    const isOffered = async () => {
      await page.press('More');
      const names = page.names('button');
      await page.press('More');
      return names.includes('Review');
    };
    await page.open(THREE_MOVES);
    await page.play('A1', 'C3');
    const offers = [await isOffered()];
    await page.play('E4');
    await page.press('Close result');
    offers.push(await isOffered());
    await page.open('/turn-red/learn/1');
    await page.play('B2');
    offers.push(await isOffered());
    await page.open(SIX);
    await page.play(...SIX_SHIPS.flatMap((place) => [place, place]));
    expect(page.names('button')).toContain('Share result');
    expect([...offers, await isOffered()]).toEqual([false, true, false, false]);
  });

  it('works by keys alone, with the questions about the board', async () => {
    await page.open(THREE_MOVES);
    await page.play('A1', 'B2', 'C3', 'B2', 'E4');
    await page.keys('v', 'v');
    await page.keys('b');
    expect(browser.tab.told).toContain('Red, pressed twice, not needed: B2.');
    await page.keys('.', '.', '.', ',');
    await page.keys('s');
    expect(browser.tab.told).toMatch(/^Review, 2 of 5\. Move 2: B2/);
    await page.press('Ask the board');
    await page.keys('Escape');
    expect(isOpen()).toBeTrue();
    page.square('C3').focus();
    await page.keys('x', 'Escape');
    expect([isOpen(), page.focused]).toEqual([false, 'C3, red']);
  });

  it('works by typed line, and keeps focus in the field', async () => {
    await page.open(THREE_MOVES);
    await page.play('A1', 'B2', 'C3', 'B2', 'E4');
    await page.keys('g');
    const field = await page.find('textbox', 'Square or command');
    const told: string[] = [];
    for (const line of ['review', 'next', 'Next step.', 'play B2', 'previous', 'close review']) {
      field.value = line;
      field.form?.requestSubmit();
      await browser.settle();
      told.push(browser.tab.told.slice(0, 14));
    }
    expect(told.join('|')).toBe(
      'Review. 5 move|Move 1: A1. 2 |Move 2: B2 was|Review shows t|Move 1: A1. 2 |Review closed.',
    );
    expect(page.focused).toBe('Square or command');
  });

  it('is left by Back, by another tab of the game, and when the game is no longer over', async () => {
    await reviewDetour();
    TestBed.inject(Location).back();
    await browser.settle();
    expect([isOpen(), page.address]).toEqual([false, '/turn-red']);

    await page.press('Review');
    await page.goTo('Daily');
    expect([isOpen(), ...page.counters]).toEqual([false, 'Moves: 0', 'Par: 8']);

    await page.goTo('Free play');
    await page.press('Review');
    const other = await (await browser.openOtherTab()).sit('/turn-red');
    await other.do('undo');
    browser.storage.tellTabs();
    await browser.settle();
    expect([isOpen(), ...page.counters]).toEqual([false, 'Moves: 4', 'Par: 3']);
  });

  it('follows the language and the colors', async () => {
    await reviewDetour();
    await step();
    TestBed.inject(SettingsService).save({ language: 'de', goalColor: '#008000' });
    await browser.settle();
    expect(named('A1')).toBe('A1, grün, eben gedrückt');
  });

  it('says so when its worker fails, and works on the next try', async () => {
    browser.workers.fails = (task) => 'analyze' in task;
    await reviewDetour();
    expect([isOpen(), browser.tab.told]).toEqual([
      false,
      'Review could not be worked out. Try again.',
    ]);
    browser.workers.fails = (task) => 'movesLeft' in task;
    await page.press('Review');
    expect(await step('First slip')).toContain('could not be worked out');
    browser.workers.recover();
    expect(await step()).toMatch(/^Move 1/);
    expect(await step()).toMatch(/^Move 2/);
  });

  it('does not open over a game that was begun while it was being worked out', async () => {
    await page.open(THREE_MOVES);
    await page.play('A1', 'C3', 'E4');
    browser.workers.hold();
    await page.keys('v');
    await page.keys('n');
    browser.workers.release();
    await browser.settle();
    expect([isOpen(), page.squares.length]).toEqual([false, 100]);
  });
});
