import { squareName } from '../../../core/square-names';
import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { THREE_MOVES } from '../../../shell/tab.testing';
import { shortestSolution } from '../solver/shortest';
import { LEVELS } from './levels';

const solutionOf = (index: number) => {
  const { position } = LEVELS[index];
  return (shortestSolution(position) ?? []).map((square) => squareName(position.size, square));
};

describe('playing levels', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const listed = async () => {
    await page.open('/turn-red/levels');
    return page.names('option');
  };

  it('gives stars for a win, offers the next level, and continues from there', async () => {
    await page.open('/turn-red/levels');
    await page.press('Continue');
    expect([page.address, page.focused]).toEqual(['/turn-red/levels/classic/1', page.squares[0]]);
    await page.play(...solutionOf(0));
    expect(browser.tab.told).toMatch(/You won in 1 move\. That is par! No hints used\. 3 stars\.$/);
    await page.press('Next level');
    expect(browser.tab.spoken).toMatch(/^Classic, level 2\. 3 rows by 3 columns/);
    expect((await listed())[0]).toBe('Level 1, 3x3, par 1, best 1, 3 stars');
    expect(await page.description('button', 'Continue')).toBe('Classic, level 2');
  });

  it('counts a better win after Restart, and only one star with help', async () => {
    await page.open('/turn-red/levels/classic/2');
    await page.play('C3', 'C3', ...solutionOf(1));
    expect(browser.tab.told).toMatch(/2 stars\.$/);
    await page.press('Restart');
    await page.play(...solutionOf(1));
    await page.press('Next level');
    await page.press('Hint');
    await page.play(...solutionOf(2));
    expect((await listed()).slice(1, 3)).toEqual([
      jasmine.stringMatching(/3 stars$/),
      jasmine.stringMatching(/1 star$/),
    ]);
  });

  for (const way of [['Try again'], ['Restart'], ['Undo', 'Restart']]) {
    it(`begins a clean new try after a win, by ${way.join(' and ')}`, async () => {
      await page.open('/turn-red/levels/classic/1');
      await page.press('Hint');
      await page.play('B2');
      for (const button of way) await page.press(button);
      await page.press('Redo');
      expect(browser.tab.told).toBe('Nothing to redo.');
      await page.reload();
      await page.play('B2');
      expect(browser.tab.told).toMatch(/No hints used\. 3 stars\.$/);
      expect(page.names('button')).not.toContain('Try again');
      expect((await listed())[0]).toBe('Level 1, 3x3, par 1, best 1, 3 stars');
    });
  }

  it('counts help against a try that is restarted before its win', async () => {
    await page.open('/turn-red/levels/classic/1');
    await page.press('Hint');
    await page.play('A1');
    await page.press('Restart');
    await page.play('B2');
    expect((await listed())[0]).toBe('Level 1, 3x3, par 1, best 1 with help, 1 star');
  });

  it('keeps the best through a worse try, and marks a level that is under way', async () => {
    await page.open('/turn-red/levels/classic/1');
    await page.play('A1', 'A1', 'B2');
    await page.press('Try again');
    await page.play('A1', 'A1', 'A1', 'A1', 'B2');
    await page.press('Try again');
    await page.play('A1');
    expect((await listed())[0]).toBe('Level 1, 3x3, par 1, best 3, 2 stars (in progress)');
  });

  it('offers each other rule set’s lesson, in the list and at its first level', async () => {
    for (const [pack, lesson] of [
      ['Wrap-around', 11],
      ['Diagonal', 12],
      ['Three colors', 13],
    ]) {
      await listed();
      await page.goTo(`Lesson: ${pack}`);
      expect(page.names('heading')).toContain(`${lesson} of 13: ${pack}`);
    }
    await page.open('/turn-red/levels/diagonal/1');
    await page.press('Lesson');
    expect(page.address).toBe('/turn-red/learn/12');
  });

  it('keeps every level that is under way, and the free game, without asking', async () => {
    await page.open(THREE_MOVES);
    await page.play('A1');
    for (const level of ['wrap/20', 'three/9']) {
      await page.open(`/turn-red/levels/${level}`);
      await page.play('A1', 'B2');
    }
    await page.reload('/turn-red/levels');
    await page.keys('Control+z');
    expect(await page.description('button', 'Continue')).toBe('Three colors, level 9');
    await page.open('/turn-red/levels/wrap/20');
    expect(page.counters[0]).toBe('Moves: 2');
    await page.goTo('Free play');
    expect([page.counters[0], page.dialogs]).toEqual(['Moves: 1', []]);
  });

  it('is one tab stop, with keys to move and to open', async () => {
    await listed();
    (await page.find('option', 'Level 1, 3x3, par 1, not won')).focus();
    await page.keys('PageDown', 'ArrowRight');
    expect(document.querySelectorAll('[role=option][tabindex="0"]')).toHaveSize(1);
    await page.keys('Enter');
    expect(page.address).toBe('/turn-red/levels/wrap/2');
  });

  it('keeps stars through Clear statistics and Import, and puts them in the backup', async () => {
    await page.open('/turn-red/levels/classic/1');
    await page.play(...solutionOf(0));
    const backup = await page.export();
    await page.press('Statistics');
    await page.answer('Clear statistics');
    await page.answer('Clear');
    await page.answer('Close');
    expect((await listed())[0]).toContain('3 stars');

    browser.useCleanProfile();
    await page.open('/turn-red/levels/classic/2');
    await page.play(...solutionOf(1));
    await page.import(backup);
    await page.answer('Replace');
    expect((await listed()).filter((name) => name.endsWith('3 stars'))).toHaveSize(2);

    await page.press('Reset stars');
    await page.answer('Reset');
    expect(page.names('option').filter((name) => name.includes('star'))).toEqual([]);
  });

  it('opens from a shared link that ended a sentence, in the address or pasted', async () => {
    await page.open('/turn-red/levels/wrap/3.');
    expect(page.text).toContain('Wrap-around, level 3');
    await page.press('Open puzzle');
    await page.fill('textbox', 'Puzzle', 'Try https://example.org/#/turn-red/levels/three/4.');
    await page.answer('Open');
    expect(page.address).toBe('/turn-red/levels/three/4');
  });

  it('remembers a hint that no move followed', async () => {
    await page.open('/turn-red/levels/classic/1');
    await page.press('Hint');
    await listed();
    await page.open('/turn-red/levels/classic/1');
    await page.play('B2', 'B2');
    expect(browser.tab.messages.slice(-2)).toEqual([
      jasmine.stringMatching(/1 star\.$/),
      'You won in 1 move. That is par! 1 hint used. 1 star.',
    ]);
  });

  it('comes back to the list at the next level, past one that was left or mastered', async () => {
    await page.open('/turn-red/levels/wrap/9');
    await page.play('A1');
    await page.open('/turn-red/levels/classic/1');
    await page.play('B2');
    (await page.find('button', 'Share result')).focus();
    await page.keys('Control+z');
    expect(page.focused).toBe('B2, blue');
    await page.press('All levels');
    expect(page.focused).toBe('Level 2, 3x3, par 2, not won');
  });

  it('offers to share a won level afresh, after a lesson was won or another result copied', async () => {
    spyOn(navigator.clipboard, 'writeText').and.resolveTo();
    await page.open(THREE_MOVES);
    await page.play('A1', 'C3', 'E4');
    await page.open('/turn-red/levels/classic/1');
    await page.play('B2');
    await page.open('/turn-red/learn');
    await page.play('B2');
    expect(page.names('button')).not.toContain('Share result');
    await page.open('/turn-red/levels/classic/1');
    await page.press('Share result');
    expect(page.names('button')).toContain('Result copied');
    await page.goTo('Free play');
    expect(page.names('button')).toContain('Share result');
  });

  it('takes the stars of a level that was begun here and won elsewhere', async () => {
    await page.open('/turn-red/levels/classic/1');
    await page.play('A1');
    const backup = await page.export();
    await page.import(backup.replace('"result":null', '"result":3'));
    await page.answer('Replace');
    expect((await listed())[0]).toContain('2 stars');
  });

  it('keeps stars when Clear statistics cannot read them', async () => {
    await page.open('/turn-red/levels/classic/1');
    await page.play('B2');
    await page.press('Statistics');
    await page.answer('Clear statistics');
    spyOn(IDBObjectStore.prototype, 'getAll').and.throwError('Unreadable.');
    await page.answer('Clear');
    expect(browser.tab.spoken).toMatch(/^Statistics could not be cleared/);
    (IDBObjectStore.prototype.getAll as jasmine.Spy).and.callThrough();
    await page.reload('/turn-red/levels');
    expect(page.names('option')[0]).toContain('3 stars');
  });

  it('says so when there is no such level', async () => {
    await page.open('/turn-red/levels/classic/61');
    expect([page.address, browser.tab.notices]).toEqual([
      '/turn-red/levels',
      'That link cannot be opened. There is nothing at that address.',
    ]);
  });
});
