import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { placesIn } from '../../../shell/tab.testing';
import { ENEMY_SQUARES, savedBattle } from './battles.testing';
import { BEAT_MS } from './computer';

describe('a battle', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const open = async (opponent: string, steps = 1, sea?) => {
    browser.storage.write('battleship.versus', savedBattle(opponent, steps, sea));
    await page.reload('/battleship/versus');
  };
  const fire = async (...places: string[]) => {
    await page.play(...places);
    await browser.wait(BEAT_MS);
  };
  const incoming = () =>
    placesIn(page.squaresOf('Your fleet'), /miss|hit|sunk/).match(/\w+/g) ?? [];
  const giveUp = async () => {
    await page.press('Give up');
    await page.answer('Give up');
  };

  describe('against the computer', () => {
    it('starts at once, with two grids and none of the enemy’s ships', async () => {
      await page.open('/battleship/versus');
      await page.press('Start battle');
      expect(page.names('grid')).toEqual(['Enemy waters', 'Your fleet']);
      expect(
        page.squaresOf('Enemy waters').filter((name) => name.endsWith(', covered')).length,
      ).toBe(100);
      expect(page.focused).toBe('A1, covered');
    });

    it('tells a turn in one message after a beat, and names a ship only as it sinks', async () => {
      await open('easy');
      const before = browser.tab.messages.length;
      await page.play('A9');
      expect([browser.tab.shown, incoming().length]).toEqual(['A9, hit.', 0]);
      await browser.wait(BEAT_MS);
      expect(browser.tab.messages.slice(before)).toEqual([
        jasmine.stringMatching(
          new RegExp(`^A9, hit\\. Enemy fires at ${incoming()[0]}, (miss|your \\w+ is hit)\\.$`),
        ),
      ]);
      expect(page.focused).toBe('A9, hit');
      await fire('B9');
      expect(browser.tab.told).toMatch(/^B9, the enemy’s destroyer is sunk\. Enemy fires/);
      expect(page.squaresOf('Enemy waters')).toContain('A9, destroyer, sunk');
    });

    it('neither gains nor loses a turn by fast or repeated presses', async () => {
      await open('medium');
      browser.workers.hold();
      await page.play('J10', 'J10', 'J9', 'J8', 'J9');
      browser.workers.release();
      await browser.settle();
      await browser.wait(BEAT_MS);
      expect(placesIn(page.squaresOf('Enemy waters'), /miss/)).toBe('J8 J9 J10');
      expect(incoming().length).toBe(3);
      expect(browser.tab.told).toBe('J9, miss. Already fired at. It is still your turn.');
    });

    it('fires the same shot after a reload', async () => {
      await open('hard');
      await fire('J10');
      const shots = incoming();
      await open('hard');
      await page.play('J10');
      await page.reload();
      await browser.wait(BEAT_MS);
      expect([shots.length, incoming()]).toEqual([1, shots]);
    });

    it('waits while its worker fails, and goes on after a retry', async () => {
      await open('easy');
      browser.workers.fail();
      await fire('J10', 'J9');
      expect(browser.tab.notices).toMatch(/The battle is waiting/);
      browser.workers.recover();
      await page.press('Retry');
      expect([
        browser.tab.notices,
        placesIn(page.squaresOf('Enemy waters'), /miss/),
        incoming().length,
      ]).toEqual(['', 'J10', 1]);
    });

    it('answers questions on both grids', async () => {
      await open('easy');
      page.square('A1').focus();
      await page.keys('r');
      expect(browser.tab.told).toBe('Row 1: A to J covered.');
      await page.keys('o', 'r');
      expect(browser.tab.told).toBe('Row 1: A to E carrier, F to I empty, J battleship.');
      await page.keys('Enter');
      expect(browser.tab.told).toBe('This is your own fleet. Fire at Enemy waters.');
      await page.keys('s');
      expect(browser.tab.told).toMatch(
        /^0 shots\. Enemy afloat: carrier 5, .* Yours afloat: carrier, /,
      );
      await page.keys('o');
      expect(page.focused).toBe('A1, covered');
    });

    it('reads each of the player’s ships whole, with its damage', async () => {
      const saved = JSON.parse(savedBattle('easy', 1));
      const [battle] = saved.data;
      for (const square of [1, 55, 99, 56, 3])
        battle.moves.push(...Array(2).fill({ kind: 'fire', squares: [square] }));
      battle.played = battle.moves.length;
      browser.storage.write('battleship.versus', JSON.stringify(saved));
      await page.reload('/battleship/versus');
      page.square('A1').focus();
      await page.keys('s');
      expect(browser.tab.told).toMatch(/Enemy fired at D1, your carrier is hit\.$/);
      await page.keys('o', 'b');
      expect(browser.tab.told).toBe(
        'Carrier, A1 to E1, across. Hit at B1 and D1. Battleship, J1 to J4, down. Cruiser, C3 to C5, down. Submarine, A9 to C9, across. Destroyer, F6 to G6, across. Sunk. Miss: J10.',
      );
    });

    it('takes typed shots, also from the player’s own grid', async () => {
      await open('easy');
      page.square('A1').focus();
      await page.keys('o', 'g');
      await page.fill('textbox', 'Square or command', 'fire bee two');
      await page.press('Go');
      await browser.wait(BEAT_MS);
      expect(browser.tab.told).toMatch(/^B2, miss\. Enemy fires/);
      expect(page.focused).toBe('Square or command');
    });

    it('stays as it is through OK in Options', async () => {
      await open('easy');
      await page.press('Options');
      await page.answer('OK');
      expect([browser.tab.told, page.names('grid').length]).toEqual(['Options saved.', 2]);
    });

    it('gives a hint that was asked for during the beat, and counts it as help', async () => {
      await open('easy');
      await page.play('C1');
      await page.keys('h');
      expect(browser.tab.told).toMatch(/^Hint: try (B1|D1|C2)\./);
      await giveUp();
      expect((await browser.tab.log.all())[0].helped).toBeTrue();
    });

    it('ends in a win, and offers a rematch against the same opponent', async () => {
      await open('easy');
      await page.play(...ENEMY_SQUARES);
      await browser.wait(BEAT_MS);
      expect(browser.tab.told).toBe(
        'B9, the enemy’s destroyer is sunk. You won. It took 17 shots.',
      );
      expect(page.names('heading')).toContain('You won');
      await page.press('Rematch');
      expect((await page.find('radio', 'Easy')).checked).toBeTrue();
      expect(page.focused).toMatch(/^A1, /);
    });

    it('gives the result again after one shot too many, which would cut it off', async () => {
      await open('easy');
      await page.play(...ENEMY_SQUARES, 'J10');
      await browser.wait(BEAT_MS);
      await page.play('J10');
      expect(browser.tab.told).toBe('You won. It took 17 shots.');
    });

    it('asks before giving up, shows what was never found, and counts a loss', async () => {
      await open('hard');
      await fire('A1');
      await page.keys('n');
      await page.answer('Keep playing');
      expect(page.names('heading')).not.toContain('You lost');
      await giveUp();
      expect(browser.tab.told).toMatch(
        /^You lost\. You gave up\. Still afloat: Carrier, A1 to E1, across\./,
      );
      expect(page.squares.slice(0, 2)).toEqual(['A1, carrier, hit', 'B1, carrier, not found']);
      await page.press('Statistics');
      expect(page.dialogText).toContain('Opponent Wins Losses Hard 0 1');
    });

    it('tells Hard of past fleets until statistics are cleared, and never of this one', async () => {
      const nextAim = async () => {
        await page.press('Rematch');
        await page.press('Start battle');
        const tasks = spyOn(browser.workers, 'fails').and.returnValue(false);
        await fire('J10');
        const [task] = tasks.calls.allArgs().find(([task]) => 'reply' in task) ?? [];
        browser.workers.recover();
        await giveUp();
        return task;
      };
      await open('hard');
      await giveUp();
      const carrier = [0, 1, 2, 3, 4];
      const told = (habits: unknown[]) => ({
        reply: {
          level: 'hard',
          seed: jasmine.any(Number),
          seen: jasmine.anything(),
          habits,
          shots: 1,
        },
      });
      expect(await nextAim()).toEqual(told([jasmine.arrayContaining([carrier])]));
      await page.press('Statistics');
      await page.answer('Clear statistics');
      await page.answer('Clear');
      await page.answer('Close');
      expect(await nextAim()).toEqual(told([]));
    });
  });

  describe('on a sea of 6 by 6', () => {
    const SMALL = { size: { rows: 6, columns: 6 }, ships: [4, 3, 2], apart: false };
    const isOver = () => page.names('button').includes('Rematch');

    for (const opponent of ['easy', 'medium', 'hard']) {
      it(`is fought to its end against ${opponent}, and counted`, async () => {
        await open(opponent, 0, SMALL);
        await page.play('B5', 'F6');
        expect(browser.tab.told).toBe('Destroyer, E6 to F6, across. Placed.');
        await page.press('Start battle');
        await page.keys('s');
        expect(browser.tab.told).toContain('Enemy afloat: battleship 4, cruiser 3, destroyer 2.');
        expect(page.squares).toHaveSize(2 * 36);
        while (!isOver()) {
          await page.press('Hint');
          await fire(page.places(/hint/));
        }
        const { outcome, size } = (await browser.tab.log.all())[0];
        const loser = page.squaresOf(outcome === 'won' ? 'Enemy waters' : 'Your fleet');
        expect([size, placesIn(loser, /sunk/).split(' ').length]).toEqual(['6x6', 9]);
        expect(browser.tab.told).toContain(`You ${outcome}. It took`);
      });
    }
  });
});
