import { FakeBrowser } from '../shell/browser.testing';
import { MINI, THREE_MOVES } from '../shell/tab.testing';

describe('the engine', () => {
  const browser = new FakeBrowser();

  it('plays TurnRed to a win, and then ignores presses', async () => {
    const player = await browser.tab.sit(THREE_MOVES);
    await player.play('A1');
    expect(browser.tab.told).toBe('A1, red. 9 blue left.');
    await player.play('C3', 'E4');
    expect(browser.tab.told).toBe('E4, red. You won in 3 moves. That is par! No hints used.');
    await player.play('B2');
    expect(browser.tab.told).toBe(
      'You won in 3 moves. That is par! No hints used. New game deals another.',
    );
    expect(player.places(/blue/)).toBe('');
  });

  it('plays Battleship to a win, and counts a square once', async () => {
    const player = await browser.tab.sit(MINI);
    await player.play('D1', 'D1');
    expect(browser.tab.told).toBe('D1, water. Already uncovered, not counted.');
    await player.play('A4', 'B4', 'A1', 'A2');
    expect(browser.tab.told).toMatch(
      /sunk\. You won in 5 clicks\. The hints would have needed \d+\.$/,
    );
    expect(player.places(/horizontal ship, sunk/)).toBe('A4 B4');
  });

  it('says why there is nothing to undo, redo or restart', async () => {
    const player = await browser.tab.sit(THREE_MOVES);
    for (const command of ['undo', 'redo', 'restart'] as const) await player.do(command);
    expect(browser.tab.messages.slice(-3)).toEqual([
      'Nothing to undo.',
      'Nothing to redo.',
      'This is the starting board.',
    ]);
  });

  it('records how a game was played, and under which rules', async () => {
    await (await browser.tab.sit(THREE_MOVES)).play('A1', 'C3', 'E4');
    await (await browser.tab.sit('/battleship', '2026-12-25')).play('A1');
    expect(await browser.tab.log.all()).toEqual([
      jasmine.objectContaining({
        game: 'turn-red',
        way: 'free',
        rules: 'classic',
        result: 3,
        perfect: true,
      }),
      jasmine.objectContaining({ game: 'battleship', way: 'daily', rules: 'mini', result: null }),
    ]);
  });

  describe('after a reload', () => {
    it('has the moves, and those that Redo can bring back', async () => {
      const before = await browser.tab.sit(THREE_MOVES);
      await before.play('A1', 'C3');
      await before.do('undo');
      browser.reload();
      await (await browser.tab.sit('/turn-red')).do('redo');
      expect(browser.tab.told).toBe('Redid C3, red. 4 blue left.');
    });

    for (const [aid, link, command, mark] of [
      ['the solution', THREE_MOVES, 'reveal', /press/],
      ['the odds', MINI, 'reveal', /%/],
      ['a TurnRed hint', THREE_MOVES, 'hint', /hint/],
      ['a Battleship hint', MINI, 'hint', /hint/],
    ] as const) {
      it(`still shows ${aid}`, async () => {
        const before = await browser.tab.sit(link);
        await before.play('A1');
        await before.do(command);
        expect(before.places(mark)).not.toBe('');
        browser.reload();
        expect((await browser.tab.sit(link.split('?')[0])).names).toEqual(before.names);
      });
    }

    it('asks no advice for a won Mini game, even with the odds showing', async () => {
      const before = await browser.tab.sit(MINI);
      await before.do('reveal');
      await before.play('A1', 'A2', 'A4', 'B4');
      browser.reload();
      browser.workers.fails = (task) => 'advise' in task;
      await (await browser.tab.sit('/battleship')).do('hint');
      expect(browser.tab.messages).toEqual([
        'You won in 4 clicks. The hints would have needed 9. The odds were shown. Start deals another.',
      ]);
    });

    it('records a win that had not reached the log, but not one that was cleared', async () => {
      const before = await browser.tab.sit(THREE_MOVES);
      await before.play('A1', 'C3');
      browser.transactionsLeft = 0;
      await before.play('E4');
      browser.transactionsLeft = Infinity;
      const playsAfterReload = async () => {
        browser.reload();
        await browser.tab.sit('/turn-red');
        return browser.tab.log.all();
      };
      expect(await playsAfterReload()).toEqual([
        jasmine.objectContaining({ result: 3, perfect: true }),
      ]);
      await browser.tab.replacer.replace(() => true);
      expect(await playsAfterReload()).toEqual([]);
    });

    it('takes in the plays that release 2 left unrecorded, past a line that is cut off', async () => {
      const line =
        '{"game":"battleship","id":"2026-12-25","way":"daily","rules":"mini","size":"4x4","result":5,"helped":false,"perfect":false,"daily":"2026-12-25"}';
      browser.storage.write('unrecorded', `${line.slice(0, 40)}\n${line}\n`);
      browser.reload();
      await browser.tab.sit('/turn-red');
      expect(await browser.tab.log.all()).toEqual([jasmine.objectContaining(JSON.parse(line))]);
      expect(browser.storage.read('unrecorded')).toBeNull();
    });

    it('finds that a win was perfect, if par had not come', async () => {
      browser.workers.hold();
      await (await browser.tab.sit(THREE_MOVES)).play('A1', 'C3', 'E4');
      browser.reload();
      // The answers for the closed page are lost.
      browser.workers.hold();
      browser.workers.release();
      await browser.tab.sit('/turn-red');
      expect(await browser.tab.log.all()).toEqual([jasmine.objectContaining({ perfect: true })]);
    });
  });
});
