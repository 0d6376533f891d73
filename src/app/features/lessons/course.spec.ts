import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';

const stored = (...topics: unknown[]) => JSON.stringify({ version: 1, data: topics });

describe('a course of lessons', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const heading = () => page.names('heading')[1];
  const finished = () => page.names('link').filter((name) => name.endsWith(', finished'));

  it('remembers what is finished, and resumes at the first lesson that is not', async () => {
    await page.open('/turn-red/learn');
    await page.play('B2');
    await page.press('Next lesson');
    await page.press('Skip');
    await page.play('B3', 'D3');
    await page.reload('/turn-red');
    await page.goTo('Learn');
    expect(heading()).toBe('2 of 13: Edges and corners');
    await page.press('Lessons');
    expect(finished()).toEqual(['1 One press, finished', '3 Overlapping presses, finished']);
    expect(page.focused).toBe('2 Edges and corners');
    await page.goTo('10 Quiet patterns');
    expect(heading()).toBe('10 of 13: Quiet patterns');
  });

  it('does the same in Sonar, and shows the list once all are finished', async () => {
    browser.storage.fill({ 'sonar.lessons': stored('neighbors', 'shapes', 'longest', 'whatIf') });
    await page.reload('/sonar/learn');
    await page.play(...['B2', 'B3', 'B4', 'D4'].flatMap((square) => [square, square]));
    await page.reload();
    expect([heading(), finished().length]).toEqual(['Lessons', 5]);
    await page.goTo('4 The longest ship, finished');
    expect(page.address).toBe('/sonar/learn/4');
  });

  it('keeps a board’s moves while the player looks elsewhere, until it is won', async () => {
    await page.open('/turn-red/learn/2');
    await page.play('A1');
    const cue = browser.tab.shown;
    for (const address of ['/sonar/learn', '/turn-red/learn/2']) await page.open(address);
    expect([page.counters[0], browser.tab.shown]).toEqual(['Moves: 1', cue]);
    expect(browser.tab.spoken).toContain('Edges and corners.');
    expect(browser.tab.spoken?.slice(-cue.length)).toBe(cue);
    await page.play('D3');
    for (const address of ['/turn-red', '/turn-red/learn/2']) await page.open(address);
    expect(page.counters).toContain('Moves: 0');
  });

  it('is in a backup', async () => {
    await page.open('/turn-red/learn');
    await page.play('B2');
    const backup = await page.export();
    browser.useCleanProfile();
    await page.open('/turn-red/learn/all');
    await page.import(backup);
    await page.answer('Replace');
    expect(finished()).toEqual(['1 One press, finished']);
  });

  it('keeps a later release’s lessons, and what is sound of damaged ones', async () => {
    browser.storage.fill({ 'turn-red.lessons': stored('press', 7, 'later') });
    await page.reload('/turn-red/learn');
    expect(browser.tab.notices).toContain('TurnRed lessons');
    await page.play('A1', 'D3');
    expect(browser.storage.read('turn-red.lessons')).toBe(stored('press', 'later', 'edges'));
  });

  for (const address of ['/turn-red/learn/14', '/turn-red/learn/1/solo', '/sonar/learn/all/1']) {
    it(`has nothing at ${address}`, async () => {
      await page.open(address);
      expect(browser.tab.notices).toContain('There is nothing at that address.');
    });
  }

  for (const [address, task] of [
    ['/turn-red/learn/2', /^The edge cuts a cross short.* D3 on the side\. 4 rows/],
    ['/turn-red/learn/9/solo', /^Your turn, with no cues\. Make par.* 5 rows/],
    ['/sonar/learn/2', /^Ships never touch, even at a corner/],
  ] as const) {
    it(`gives the task of ${address} for S`, async () => {
      await page.open(address);
      await page.play('A1');
      await page.keys('s');
      expect(browser.tab.spoken).toMatch(task);
    });
  }

  for (const [button, ...moves] of [['Next lesson', 'B2'], ['Skip']]) {
    it(`gives focus only to the new board after ${button}`, async () => {
      await page.open('/turn-red/learn/1');
      await page.play(...moves);
      const boards = new Set<number>();
      document
        .querySelector('[role=grid]')
        ?.addEventListener('focusin', () => boards.add(page.squares.length));
      await page.press(button);
      expect([...boards]).toEqual([16]);
    });
  }
});
