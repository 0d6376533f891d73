import { plainName } from '../../../board/geometry';
import { LANGUAGES } from '../../../languages/languages';
import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { backtrack } from '../solver/backtrack.testing';
import { followHints, marked } from '../solver/puzzles.testing';
import { LESSONS } from './lessons';
import { SONAR_LEARN_WORDS } from './words';

describe('Learn in Sonar', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  it('has one solution in each lesson, which takes the step that the text gives', () => {
    const taught = ['B1 full', 'B4 corner', 'C2 end', 'B3 onlyIn', 'B3 whatIf'];
    for (const [index, { puzzle }] of LESSONS.entries()) {
      const { hints, reached } = followHints(marked(puzzle));
      const steps = hints.map(
        ({ square, reason }) => `${plainName(puzzle.size, square)} ${reason.code}`,
      );
      expect(backtrack(puzzle)).toEqual([reached]);
      expect(steps.slice(0, 2)).toContain(taught[index]);
      expect(steps.slice(1).join()).not.toMatch(/onlyIn|room|whatIf/);
    }
  });

  it('leads through every lesson to free play, and counts none as a game', async () => {
    await page.open('/sonar/learn');
    for (const [index, { puzzle }] of LESSONS.entries()) {
      expect(page.text).toContain(`${index + 1} of 5: `);
      for (const { square, mark } of followHints(marked(puzzle)).hints) {
        page.square(plainName(puzzle.size, square)).focus();
        await page.keys(mark === 'ship' ? '1' : '0');
      }
      await page.press(index < 4 ? 'Next lesson' : 'Play a puzzle');
    }
    expect([page.address, page.squares.length, await browser.tab.log.all()]).toEqual([
      '/sonar',
      36,
      [],
    ]);
  });

  it('says where to look next, and how to mend a wrong mark', async () => {
    await page.open('/sonar/learn');
    const told: string[] = [];
    for (const place of ['B1', 'B2', 'B2', 'B1']) {
      await page.play(place);
      told.push(browser.tab.told);
    }
    expect(told).toEqual(
      [
        /Now look at column B\.$/,
        /Press B2 again for a ship\.$/,
        /Now look at column B\.$/,
        /B1 is not a ship\. Press it again to clear it\.$/,
      ].map((each) => jasmine.stringMatching(each)),
    );
  });

  it('keeps each text short enough for a phone, in every language', async () => {
    for (const { code, load } of LANGUAGES) {
      const { lessons } = SONAR_LEARN_WORDS.in({ code, translation: (await load?.())?.default });
      expect(Object.values(lessons).filter(({ text }) => text.length > 170)).toEqual([]);
    }
  });
});
