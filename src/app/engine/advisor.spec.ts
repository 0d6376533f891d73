import { FakeBrowser } from '../shell/browser.testing';
import { MINI, THREE_MOVES } from '../shell/tab.testing';

const NOT_WORKING = 'The hint solver is not working right now.';

describe('the advisor', () => {
  const browser = new FakeBrowser();
  const hints = () => browser.tab.messages.filter((text) => text.startsWith('Hint'));

  it('keeps Show solution right as the player moves', async () => {
    const player = await browser.tab.sit(THREE_MOVES);
    await player.do('reveal');
    expect(player.places(/press/)).toBe('A1 C3 E4');
    await player.play('A1', 'B5');
    expect(player.places(/press/)).toBe('C3 E4 B5');
    await player.do('restart');
    expect(player.places(/press/)).toBe('A1 C3 E4');
    await player.do('reveal');
    expect(player.places(/press/)).toBe('');
  });

  it('counts a hint once, however often it is asked for', async () => {
    const player = await browser.tab.sit(THREE_MOVES);
    await player.do('hint');
    await player.do('hint');
    await player.play('A1', 'C3', 'E4');
    expect(browser.tab.told).toContain('1 hint used.');
  });

  describe('with a slow solver', () => {
    beforeEach(() => browser.workers.hold());
    const release = () => {
      browser.workers.release();
      return browser.settle();
    };

    it('never shows an answer for an old position', async () => {
      const player = await browser.tab.sit(THREE_MOVES);
      await player.do('hint');
      await player.play('A1');
      await release();
      expect(player.status).toContain('Par 3.');
      expect(player.places(/hint/)).toBe('');
      await player.do('hint');
      expect(browser.tab.told).toBe('Hint: press C3. 2 moves to go.');
      expect(hints()).toHaveSize(1);
    });

    for (const [place, date] of [
      ['another game', undefined],
      ['the daily puzzle', '2026-12-25'],
    ]) {
      it(`gives no help once the player has left for ${place}`, async () => {
        const player = await browser.tab.sit(THREE_MOVES);
        await player.do('hint');
        await player.do('reveal');
        if (date) player.service.puzzles.enter(date);
        else player.service.leave();
        await release();
        expect(player.places(/hint|press/)).toBe('');
        expect(browser.tab.told).toMatch(/^Puzzle opened/);
      });
    }

    it('holds a win’s message for par', async () => {
      await (await browser.tab.sit(THREE_MOVES)).play('A1', 'C3', 'E4');
      await release();
      expect(browser.tab.told).toBe('E4, red. You won in 3 moves. That is par! No hints used.');
    });

    it('says a win before the next game, and never over it', async () => {
      const player = await browser.tab.sit(MINI);
      await player.play('A1', 'A2', 'A4', 'B4');
      await player.do('newGame');
      await release();
      await browser.wait(5000);
      expect(browser.tab.messages.slice(-2)).toEqual([
        'B4, horizontal ship, sunk. You won in 4 clicks.',
        'New game. 4 rows by 4 columns. 4 ship squares left.',
      ]);
    });

    it('gives up on one that is stuck', async () => {
      await (await browser.tab.sit(THREE_MOVES)).do('hint');
      expect(browser.tab.notices).toBe('');
      await browser.wait(30_000);
      expect(browser.tab.notices).toContain(NOT_WORKING);
    });
  });

  describe('with a solver that fails', () => {
    beforeEach(() => browser.workers.fail());

    it('says so once, and again when the player asks', async () => {
      const failures = () => browser.tab.messages.filter((text) => text.includes(NOT_WORKING));
      const player = await browser.tab.sit(THREE_MOVES);
      await player.play('A1', 'C3');
      expect(failures()).toHaveSize(1);
      await player.do('hint');
      expect(failures()).toHaveSize(2);
    });

    it('takes the notice down and finds par once it recovers', async () => {
      const player = await browser.tab.sit(THREE_MOVES);
      expect(browser.tab.notices).toContain(NOT_WORKING);
      browser.workers.recover();
      await player.do('hint');
      expect(hints()).toEqual(['Hint: press A1. 3 moves to go.']);
      expect(browser.tab.notices).toBe('');
      expect(player.status).toContain('Par 3.');
    });

    it('stores a win in par as perfect if it has recovered by then', async () => {
      const player = await browser.tab.sit(THREE_MOVES);
      browser.workers.recover();
      await player.play('A1', 'C3', 'E4');
      expect(browser.tab.told).toContain('That is par!');
      expect(await browser.tab.log.all()).toEqual([jasmine.objectContaining({ perfect: true })]);
    });

    it('stores it as perfect too if it only recovers in the next game', async () => {
      const player = await browser.tab.sit(THREE_MOVES);
      await player.play('A1', 'C3', 'E4');
      await browser.wait(1000);
      expect(browser.tab.told).toBe('E4, red. You won in 3 moves. No hints used.');
      browser.workers.recover();
      await player.do('newGame');
      expect(await browser.tab.log.all()).toEqual([jasmine.objectContaining({ perfect: true })]);
    });
  });

  it('takes the notice down and finds par at a hint that was ready before the failure', async () => {
    browser.workers.fails = (task) => 'par' in task;
    browser.workers.hold();
    const player = await browser.tab.sit('/turn-red', '2026-12-25');
    browser.workers.release();
    await browser.settle();
    expect(browser.tab.notices).toContain(NOT_WORKING);
    browser.workers.recover();
    await player.do('hint');
    expect(browser.tab.notices).toBe('');
    expect(player.status).toContain('Par 8.');
  });
});
