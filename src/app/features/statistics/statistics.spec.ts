import { ENGLISH } from '../../core/language';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { CLASSIC, MINI, THREE_MOVES } from '../../shell/tab.testing';
import { STATISTICS_WORDS } from './words';

describe('Statistics', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  it('counts a win once, keeps help out of the best, and asks before clearing', async () => {
    await page.open(THREE_MOVES);
    await page.play('B2', 'B2', 'A1', 'C3', 'E4');
    expect(browser.tab.told).toContain('You won in 5 moves');
    await page.keys('u', 'Enter');
    expect(browser.tab.told).toContain('You won in 5 moves');
    await page.open(THREE_MOVES);
    await page.press('Hint');
    await page.play('A1', 'C3', 'E4');
    expect(browser.tab.told).toContain('You won in 3 moves');

    await page.press('Statistics');
    expect(page.names('listitem')).toEqual([
      'Played: 2',
      'Won: 2',
      'Perfect: 0',
      'Best: 5',
      'Average: 4',
    ]);
    expect(page.names('cell')).toEqual(['5', 'None', '3', 'Used']);
    await page.answer('Clear statistics');
    await page.answer('Keep statistics');
    expect(page.dialogText).toContain('Played: 2');
    await page.answer('Clear statistics');
    await page.answer('Clear');
    expect(page.dialogText.match(/No games played yet\./g)).toHaveSize(3);
    expect([page.focused, browser.tab.spoken]).toEqual(['Clear statistics', 'Statistics cleared.']);
  });

  it('says so when it could not clear', async () => {
    await page.open(MINI);
    await page.play('A1');
    await page.press('Statistics');
    await page.answer('Clear statistics');
    browser.transactionsLeft = 0;
    await page.answer('Clear');
    expect(browser.tab.spoken).toMatch(/^Statistics could not be cleared/);
    expect(page.dialogText).not.toContain('Statistics cleared');
  });

  it('remembers help on a daily puzzle that was left and taken up again', async () => {
    await page.open('/turn-red');
    await page.press('Daily puzzle');
    await page.press('Show solution');
    expect(browser.tab.told).toMatch(/^Solution shown/);
    const solution = page.places(/press/).split(' ');
    await page.press('Show solution');
    await page.press('New game');
    await page.press('Daily puzzle');
    await page.play(...solution);
    await page.press('Statistics');
    expect(page.names('listitem')).toEqual([
      'Played: 1',
      'Won: 1',
      'Perfect: 0',
      'Best: none',
      'Average: 8',
    ]);
  });

  it('counts a win at once, and as perfect once a slow solver answers', async () => {
    browser.workers.hold();
    await page.open(THREE_MOVES);
    await page.play('A1', 'C3', 'E4');
    await browser.wait(1000);
    expect(browser.tab.told).toBe('E4, red. You won in 3 moves. No hints used.');
    await page.press('Statistics');
    expect(page.names('listitem')).toEqual(jasmine.arrayContaining(['Won: 1', 'Perfect: 0']));
    browser.workers.release();
    await browser.settle();
    expect(page.names('listitem')).toContain('Perfect: 1');
  });

  it('says Mini and Classic, and keeps daily puzzles apart', async () => {
    await page.open('/battleship/daily');
    await page.play('A1');
    await page.open(MINI);
    await page.play('A1', 'A2', 'A4', 'B4');
    await page.open(CLASSIC);
    await page.play('A1');
    await page.press('Statistics');
    expect(page.names('heading').slice(1, 5)).toEqual([
      'Battleship',
      'Mini',
      'Mini, daily',
      'Classic',
    ]);
  });

  for (const [route, title] of [
    [THREE_MOVES, 'TurnRed'],
    [MINI, 'Battleship'],
    ['/battleship/versus', 'Battleship'],
  ]) {
    it(`opens on ${title} from ${route}`, async () => {
      await page.open(route);
      await page.press('Statistics');
      const open = document.querySelectorAll('[aria-modal] details[open] h3');
      expect([
        page.names('heading')[1],
        ...[...open].map(({ textContent }) => textContent),
      ]).toEqual([title, title]);
    });
  }

  it('counts the days won, names them as dates, and stops at the present month', async () => {
    await page.open('/battleship/daily');
    await page.play('B1', 'C1', 'D1', 'D2');
    await page.press('Statistics');
    await page.press('Next month, Battleship');
    expect(browser.tab.spoken).toBe('This is the present month.');
    await page.press('Previous month, Battleship');
    expect(browser.tab.spoken).toBe('No daily puzzle won in November 2026.');
    await page.press('Next month, Battleship');
    expect(browser.tab.spoken).toBe('1 daily puzzle won in December 2026, on the 25th.');
    expect((await page.find('button', 'Next month, Battleship')).ariaDisabled).toBe('true');
  });

  it('spells every kind of ordinal', () => {
    const { day, dayRun, daysWon } = STATISTICS_WORDS.in(ENGLISH);
    expect(daysWon(7, '2026-12', [dayRun(1, 3), dayRun(11, 13), day(22)])).toBe(
      '7 daily puzzles won in December 2026, from the 1st to the 3rd, from the 11th to the 13th, and on the 22nd.',
    );
  });
});
