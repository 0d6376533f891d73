import { squareName } from '../../../core/square-names';
import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { explain } from '../coach/explain';
import { press } from '../rules';
import { shortestSolution } from '../solver/shortest';
import { LESSONS } from './lessons';

describe('Learn', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  it('teaches the shortest way in every lesson', () => {
    for (const { position, presses, topic } of LESSONS) {
      expect(shortestSolution(position))
        .withContext(topic)
        .toEqual([...presses].sort((a, b) => a - b));
    }
  });

  it('clears rows as Explain does', () => {
    for (const lesson of LESSONS.filter(({ topic }) => topic === 'rows' || topic === 'bottom')) {
      let { position } = lesson;
      for (const [played, square] of lesson.presses.entries()) {
        expect(explain(position, lesson.presses.slice(0, played))?.square)
          .withContext(lesson.topic)
          .toBe(square);
        position = press(position, square);
      }
    }
  });

  it('leads through the first seven lessons, and counts none as a game', async () => {
    await page.open('/turn-red/learn');
    for (const [index, { position, presses }] of LESSONS.slice(0, 7).entries()) {
      expect(browser.tab.spoken).toMatch(new RegExp(`^${index + 1} of 13: .+\\. .+ rows by`));
      await page.play(...presses.map((square) => squareName(position.size, square)));
      expect(browser.tab.told).toContain('That is par!');
      await page.press('Next lesson');
    }
    expect([page.address, await browser.tab.log.all()]).toEqual(['/turn-red/learn/8', []]);
  });

  it('says why a move was wrong, how to take it back, and what comes next', async () => {
    await page.open('/turn-red/learn/5');
    await page.play('A1');
    expect(browser.tab.told).toMatch(
      /left\. Press only below the blue squares .* Press A1 again to take it back\.$/,
    );
    await page.play('A1', 'B2');
    expect(browser.tab.told).toMatch(/left\. Now D2, below blue D1\.$/);
  });

  it('answers Explain with its own next step', async () => {
    await page.open('/turn-red/learn/2');
    await page.press('Explain');
    expect(browser.tab.told).toBe('Now A1.');
  });

  it('names the colors that the player has just chosen', async () => {
    await page.open('/turn-red/learn');
    await page.press('Options');
    await page.press('White and black');
    await page.answer('OK');
    expect(page.text).toContain('Turn the board white: press B2, the middle of the black cross.');
  });

  it('can be skipped', async () => {
    await page.open('/turn-red/learn');
    await page.press('Skip');
    expect(page.text).toContain('2 of 13: Edges and corners');
  });

  it('is offered on a first visit alone', async () => {
    const OFFER = 'New here? Learn to play.';
    await page.open('/turn-red');
    expect(page.names('link')).toContain(OFFER);
    await page.reload();
    expect(page.names('link')).not.toContain(OFFER);
  });
});
