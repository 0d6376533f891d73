import { savedBattle } from '../games/battleship/versus/battles.testing';
import { FakeBrowser } from './browser.testing';
import { Page } from './page.testing';
import { THREE_MOVES } from './tab.testing';

const TWO_SQUARES_ON = { x: 75, y: 0 };
const ELSEWHERE = { x: 0, y: 200 };

describe('one gesture, one screen', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const tap = async (name: string, at?) => page.tap(await page.find('button', name), at);
  const focus = async (name: string) => (await page.find('button', name)).focus();
  const moves = () => page.counters[0];

  describe('in a battle', () => {
    const open = async (opponent: string, steps: number) => {
      browser.storage.write('battleship.versus', savedBattle(opponent, steps));
      await page.reload('/battleship/versus');
    };
    const shots = () => page.places(/hit|miss/);

    for (const [gap, at] of [[420], [650], [100, TWO_SQUARES_ON]] as const) {
      it(`fires no shot for the other player ${gap} ms after a shot, then or later`, async () => {
        await open('two', 3);
        await page.tap(page.square('E9'));
        await browser.wait(gap);
        await page.tap(page.square('E9'), at);
        await browser.wait(5000);
        expect(shots()).toBe('E9');
      });
    }

    it('takes the other’s shot 0.8 s after the first, however many taps came between', async () => {
      await open('two', 3);
      await page.tap(page.square('E9'));
      for (let taps = 0; taps < 4; taps++) {
        expect(shots()).toBe('E9');
        await browser.wait(200);
        await page.tap(page.square('E9'));
      }
      expect(shots()).toBe('E9 E9');
    });

    it('takes a tap elsewhere at once', async () => {
      await open('two', 3);
      await page.tap(page.square('E1'));
      await page.tap(page.square('E9'), ELSEWHERE);
      expect(shots()).toBe('E1 E9');
    });

    it('does not pass the hand-over for a second tap on Start battle', async () => {
      await open('two', 0);
      await tap('Start battle');
      await browser.wait(500);
      await tap('Ready');
      expect(page.names('heading')).toContain('Pass the device to Player 2');
    });

    it('fires no shot for a second tap on the second player’s Start battle', async () => {
      await open('two', 2);
      await tap('Start battle');
      await browser.wait(500);
      await page.tap(page.square('E7'));
      expect([shots(), page.focused]).toEqual(['', 'A1, covered']);
    });

    for (const key of ['Enter', ' ']) {
      it(`fires no shot for the other player for a second "${key}"`, async () => {
        await open('two', 3);
        page.square('E9').focus();
        await page.strike(key);
        await browser.wait(500);
        await page.strike(key);
        expect([shots(), page.focused]).toEqual(['E9', 'A1, covered']);
      });

      it(`picks up no ship for a second "${key}" on Ready`, async () => {
        await open('two', 1);
        await focus('Ready');
        await page.strike(key);
        await browser.wait(500);
        await page.strike(key);
        expect(page.focused).toBe('A1, carrier');
      });
    }

    it('fires no shot for a screen reader’s second click, or its Enter', async () => {
      await open('two', 2);
      await page.press('Start battle');
      page.square('A1').click();
      await page.strike('Enter');
      expect([shots(), page.focused]).toEqual(['', 'A1, covered']);
    });

    it('holds a repeat that comes before the new screen is drawn', async () => {
      await open('two', 3);
      page.square('E9').click();
      page.square('E9').click();
      await browser.settle();
      expect(shots()).toBe('E9');
    });

    it('does not ask to give up for a second tap on Start battle', async () => {
      await open('easy', 0);
      await tap('Start battle');
      await tap('Give up');
      expect([page.dialogs, page.focused]).toEqual([[], 'A1, covered']);
    });

    it('ticks nothing for a second tap on Rematch', async () => {
      await open('easy', 1);
      await page.press('Give up');
      await page.answer('Give up');
      await tap('Rematch');
      await browser.wait(150);
      const box = await page.find('radio', 'Hard');
      for (const target of [box, ...(box.labels ?? [])]) await page.tap(target);
      expect(box.checked).toBeFalse();
      await browser.wait(650);
      for (const label of box.labels ?? []) await page.tap(label);
      expect(box.checked).toBeTrue();
    });
  });

  describe('around a dialog', () => {
    beforeEach(async () => {
      await page.open(THREE_MOVES);
      await page.play('A1');
    });

    it('plays nothing for a second tap on Keep playing, and counts from its closing', async () => {
      await page.keys('n');
      await tap('Keep playing');
      await browser.wait(400);
      await page.tap(page.square('B2'));
      expect([moves(), page.focused]).toEqual(['Moves: 1', 'A1, red']);
      await browser.wait(400);
      await page.tap(page.square('B2'));
      expect(moves()).toBe('Moves: 2');
    });

    it('plays nothing for N, Enter, Enter', async () => {
      await page.keys('n');
      await page.strike('Enter');
      await browser.wait(150);
      await page.strike('Enter');
      expect([moves(), page.focused]).toEqual(['Moves: 1', 'A1, red']);
    });

    it('takes N, Tab, Enter at speed', async () => {
      await page.keys('n');
      await page.keys('Tab');
      await focus('Quit game');
      await page.strike('Enter');
      expect(moves()).toBe('Moves: 0');
    });

    it('takes no answer from a key that is kept down, however long', async () => {
      await focus('New game');
      await page.strike('Enter');
      await browser.wait(2000);
      await page.strike('Enter', { repeat: true });
      expect(page.focused).toBe('Keep playing');
    });

    it('takes no press once it has closed', async () => {
      await page.press('Options');
      const diagonal = await page.find('radio', 'Diagonal');
      await page.keys('Escape');
      await page.tap(diagonal);
      expect([diagonal.checked, page.focused]).toEqual([false, 'Options']);
    });
  });

  describe('on a board', () => {
    beforeEach(() => page.open(THREE_MOVES));

    it('takes every fast tap and key', async () => {
      for (const place of ['B2', 'B2', 'C2']) await page.tap(page.square(place));
      await page.keys('Enter', 'Enter', ' ', ' ');
      expect(moves()).toBe('Moves: 7');
    });

    it('takes every fast Undo, though the first takes the card away', async () => {
      await page.play('A1', 'C3', 'E4');
      for (let taps = 0; taps < 3; taps++) await tap('Undo');
      expect(moves()).toBe('Moves: 0');
      await page.play('A1', 'C3', 'E4');
      for (let keys = 0; keys < 3; keys++) await page.strike('u');
      expect(moves()).toBe('Moves: 0');
    });

    it('plays nothing under a tray that the first tap closed', async () => {
      await tap('Go to square');
      await page.tap(page.square('B2'));
      expect([moves(), page.focused]).toEqual(['Moves: 0', 'Square or command']);
    });

    it('plays the square that a typed line has just gone to', async () => {
      page.square('A1').focus();
      await page.keys('g');
      await page.fill('textbox', 'Square or command', 'c3');
      page.sendKey('Enter');
      (await page.find('button', 'Go')).click();
      await page.keys('Enter');
      expect([moves(), page.focused.slice(0, 2)]).toEqual(['Moves: 1', 'C3']);
    });

    it('starts the next level at no moves after Enter twice', async () => {
      await page.open('/turn-red/levels/classic/1');
      while (!page.names('button').includes('Next level')) {
        await page.press('Hint');
        await page.play(page.places(/hint/));
      }
      await focus('Next level');
      await page.keys('Tab');
      await page.strike('Enter');
      await page.strike('Enter');
      expect([page.address, moves()]).toEqual(['/turn-red/levels/classic/2', 'Moves: 0']);
    });
  });
});
