import { plainName, Square } from '../../../board/geometry';
import { LANGUAGES } from '../../../languages/languages';
import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { methodsOf } from '../method/methods';
import { cureOf } from '../method/cures';
import { Reader } from '../notes/reader.testing';
import { Position } from '../rules';
import { shortestSolution } from '../solver/shortest';
import { LESSONS } from './lessons';
import { METHOD_WORDS } from './method-words';

const ADVANCED = LESSONS.filter((lesson) => 'solo' in lesson);

describe('the lessons that reach par', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const isWon = () => page.text.includes('You won');
  const play = ({ size }: Position, presses: readonly Square[]) =>
    page.play(...presses.map((square) => plainName(size, square)));

  /** Does what the task and then each cue say, and gives the cues. */
  async function followCues(): Promise<string[]> {
    const cues: string[] = [];
    await page.play(/[Ss]tart(?:ing)? with (\w\d)/.exec(page.text)?.[1] ?? '');
    while (!isWon() && cues.push(browser.tab.shown) < 30) {
      const square = /(?:Now|press|cure:) ([A-E]\d)/.exec(browser.tab.shown)?.[1];
      await (square ? page.play(square) : page.press('Restart'));
    }
    return cues;
  }

  for (const lesson of ADVANCED) {
    it(`cue ${lesson.topic} to a win, and end with a board that has no cue`, async () => {
      const number = LESSONS.indexOf(lesson) + 1;
      await page.open(`/turn-red/learn/${number}`);
      expect((await followCues()).join(' ')).toMatch(/Notes|pattern/);
      expect(isWon()).toBeTrue();
      expect(page.names('button')).not.toContain('Try again');

      await page.press('Your turn');
      const [first, ...rest] = shortestSolution(lesson.solo) ?? [];
      await play(lesson.solo, [first]);
      expect(browser.tab.spoken).toMatch(/left\.$/);
      await play(lesson.solo, rest);
      await page.open('/turn-red/learn/all');
      expect(page.names('link').filter((name) => name.endsWith(', finished'))).toEqual([
        jasmine.stringMatching(`^${number} `),
      ]);
    });
  }

  it('need a cure on each last board, and a quiet pattern on that lesson’s alone', async () => {
    for (const { solo, topic } of ADVANCED) {
      const cure = methodsOf(solo).flatMap((method) => cureOf(solo, method));
      expect(cure).withContext(topic).not.toEqual([]);
    }
    await page.open('/turn-red/learn/9');
    await page.press('Notes');
    const reader = new Reader(page.names('listitem'));
    const waste = ADVANCED.slice(1, 3).map(
      ({ solo }) => reader.onePass(solo).length - (shortestSolution(solo)?.length ?? 0),
    );
    expect(waste.map(Math.sign)).toEqual([0, 1]);
  });

  it('name the cure that Notes has, and steer back from a stray press', async () => {
    await page.open('/turn-red/learn/9');
    await page.press('Notes');
    const [lesson] = ADVANCED.slice(1);
    expect(new Reader(page.names('listitem')).cure(lesson.position)).toEqual([4]);
    await page.play('D2', 'A1');
    expect(browser.tab.shown).toBe('That press is off the way. Undo it, or Restart.');
    await page.press('Undo');
    await page.play('E2', 'E3', 'C4');
    expect(browser.tab.shown).toContain('Notes gives the cure E1.');
  });

  it('say what it is to swap, before the board with no cue asks for it', async () => {
    await page.open('/turn-red/learn/10');
    expect(await followCues()).toContain(
      jasmine.stringContaining(
        'Swap its top squares: leave any that you pressed, and press the others. Now A1, C1, and E1.',
      ),
    );
  });

  it('offer another try after a win over par, and then the levels', async () => {
    const { solo } = ADVANCED[2];
    await page.open('/turn-red/learn/10/solo');
    await play(solo, [12, 12, ...(shortestSolution(solo) ?? [])]);
    expect(browser.tab.spoken).toMatch(/2 over par.* Try again for par\.$/);
    await page.press('Try again');
    await play(solo, shortestSolution(solo) ?? []);
    await page.press('Play level 1');
    expect(page.address).toBe('/turn-red/levels/classic/1');
  });

  it('let Explain answer on a board with no cue', async () => {
    await page.open('/turn-red/learn/8/solo');
    await page.press('Explain');
    expect(browser.tab.told).toMatch(/^Next: A2\./);
  });

  it('keep each text short enough for a phone, in every language', async () => {
    for (const { code, load } of LANGUAGES) {
      const { lessons } = METHOD_WORDS.in({ code, translation: (await load?.())?.default });
      const texts = Object.values(lessons(['red', 'blue', 'yellow']));
      expect(texts.filter(({ text }) => text.length > 175)).toEqual([]);
    }
  });
});
