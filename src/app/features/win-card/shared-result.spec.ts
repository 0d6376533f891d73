import { SIX, SIX_SHIPS } from '../../games/sonar/links.testing';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { MINI, THREE_MOVES } from '../../shell/tab.testing';
import { pictureOf } from './picture';

describe('a shared result', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  /** Gives the lines between the title and the link, and has a friend open the link. */
  async function shareWithFriend(): Promise<string[]> {
    const copy = spyOn(navigator.clipboard, 'writeText').and.resolveTo();
    await page.press('Share result');
    const lines = copy.calls.mostRecent().args[0].split('\n');
    browser.useCleanProfile();
    await page.open(lines[lines.length - 1].split('#')[1]);
    return lines.slice(1, -1);
  }

  it('draws TurnRed’s moves against par, and the friend sees them until they win', async () => {
    await page.open(THREE_MOVES);
    await page.play('B2', 'B2', 'A1', 'C3', 'E4');
    expect(await shareWithFriend()).toEqual([
      'I won in 5 moves. That is 2 over par. No hints used.',
      '🟩🟩🟩🟨🟨',
    ]);
    expect([page.address, browser.tab.notices]).toEqual(['/turn-red', 'Result to beat: 5 moves.']);
    await page.reload();
    expect(browser.tab.notices).toBe('Result to beat: 5 moves.');
    await page.play('A1', 'C3', 'E4');
    expect(browser.tab.messages.slice(-2)).toEqual([
      'E4, red. You won in 3 moves. That is par! No hints used.',
      'You beat your friend’s 5 moves.',
    ]);
    expect(page.text).toContain('No hints used. You beat your friend’s 5 moves.');
    expect(browser.tab.notices).toBe('');
  });

  it('draws Battleship’s hits and misses out of order, and tells of help', async () => {
    await page.open('/battleship/daily');
    await page.press('Hint');
    await page.play('B1', 'A1', 'C1', 'D1', 'D2');
    expect(await shareWithFriend()).toEqual([
      'I won in 5 clicks. 4 hits, 1 in the water. The hints would have needed 6. 1 hint used.',
      'Streak: 1 day.',
      '💥💥💥💥🌊💡',
    ]);
    expect([page.address, browser.tab.notices]).toEqual([
      '/battleship/daily',
      'Result to beat: 5 clicks, with help.',
    ]);
    await page.play('A1', 'A2', 'B1', 'C1', 'D1', 'D2');
    expect(page.text).toContain('Your friend did better: 5 clicks, with help. Streak: 1 day.');
  });

  it('is a daily’s first win, and no better retry', async () => {
    await page.open('/battleship/daily');
    await page.play('B1', 'A1', 'C1', 'D1', 'D2');
    browser.storage.write('battleship.daily', null);
    await page.reload();
    await page.play('B1', 'C1', 'D1', 'D2');
    expect((await shareWithFriend())[0]).toContain('The first win stands: 5 clicks.');
    expect(browser.tab.notices).toBe('Result to beat: 5 clicks.');
  });

  it('is not beaten with help, if it had none', async () => {
    await page.open(`${THREE_MOVES}&beat=5`);
    await page.press('Hint');
    await page.play('A1', 'C3', 'E4');
    expect(page.text).toContain('Your friend took 5 moves, with no help.');
  });

  it('draws Sonar’s ships, whose best result can only be matched', async () => {
    const solve = () => page.play(...SIX_SHIPS.flatMap((place) => [place, place]));
    await page.open(SIX);
    await solve();
    expect(await shareWithFriend()).toEqual([
      '6 ships found. Solved with no hints and no checks.',
      '🚢🚢🚢🚢🚢🚢',
    ]);
    expect(browser.tab.notices).toBe('Result to match: no hints or checks.');
    await solve();
    expect(page.text).toContain('You matched your friend: no hints or checks.');
  });

  it('goes with a level, and with no other puzzle', async () => {
    await page.open('/turn-red/levels/classic/1');
    await page.play('B2');
    await shareWithFriend();
    const notices = [browser.tab.notices];
    for (const address of [
      '/turn-red/levels/classic/2',
      '/battleship',
      '/turn-red/levels/classic/1',
    ]) {
      await page.open(address);
      notices.push(browser.tab.notices);
    }
    expect(notices).toEqual(['Result to beat: 1 move.', '', '', 'Result to beat: 1 move.']);
  });

  it('is not held against the game of a friend who declines its puzzle', async () => {
    await page.open('/battleship?seed=1');
    await page.play('A1');
    await page.open(`${MINI}&beat=9`);
    await page.answer('Keep playing');
    expect([browser.tab.notices, ...page.counters]).toEqual(['', 'Clicks: 1']);
  });

  it('is read through mail’s changes to the link, and from Open puzzle', async () => {
    await page.open('/battleship/daily?DATE=2026-12-20&amp;BEAT=7H).');
    expect(browser.tab.notices).toBe('Result to beat: 7 clicks, with help.');
    await page.press('Open puzzle');
    await page.fill(
      'textbox',
      page.names('textbox')[0],
      'I won.\n🟩🟨🟨\nhttps://example.org/#/turn-red/levels/wrap/2?beat=3',
    );
    await page.answer('Open');
    expect(browser.tab.notices).toBe('Result to beat: 3 moves.');
  });

  for (const value of ['', 'x', '-3', '0', '4.5', '1e9', '12345678', '4&beat=5']) {
    it(`still opens its puzzle with the bad value "${value}"`, async () => {
      await page.open(`${THREE_MOVES}&beat=${value}`);
      expect(browser.tab.notices).toContain('The result in that link cannot be read.');
      await page.play('A1', 'C3', 'E4');
      expect(page.text).toContain('You won in 3 moves');
      expect(page.text).not.toContain('friend');
    });
  }

  it('opens as version 1 stored it', async () => {
    browser.storage.write(
      'to-beat',
      '{"version":1,"data":[{"result":6,"helped":false,"link":"#/battleship/daily?date=2026-12-25"}]}',
    );
    await page.open('/battleship/daily');
    expect(browser.tab.notices).toBe('Result to beat: 6 clicks.');
  });

  it('draws a long game to scale in two lines, and leaves no kind out', () => {
    expect(pictureOf({ par: 400, overPar: 1200, hints: 1, revealed: 1 })).toEqual([
      '🟩🟩🟩🟩🟩🟨🟨🟨🟨🟨',
      '🟨🟨🟨🟨🟨🟨🟨🟨💡👀',
    ]);
  });
});
