import fc from 'fast-check';
import { confusedBy } from '../../../core/color-vision';
import { anyColor, expectAlways } from '../../../core/seeded.testing';
import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { THREE_MOVES } from '../../../shell/tab.testing';
import { thirdBeside } from './palette';

describe('TurnRed’s colors in Options', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const third = async () => (await page.find('textbox', 'Third color')).value;
  const shownWith = async (name: string) =>
    (await page.find('textbox', name)).closest('app-color-field')?.textContent;

  beforeEach(async () => {
    await page.open(THREE_MOVES);
    await page.press('Options');
  });

  for (const name of ['Goal color', 'Other color']) {
    it(`lets ${name} take the third color while that is not in play`, async () => {
      await page.press('Orange and blue');
      await page.fill('textbox', name, 'white');
      expect(await shownWith('Third color')).toContain('Three colors will use');
      await page.answer('OK');
      await page.reload();
      expect(page.places(/white/)).not.toBe('');
      await page.press('Options');
      await page.press('Three colors', 'radio');
      expect(await third()).not.toBe('#ffffff');
      expect(page.dialogText).not.toContain('The third color is hard to tell');
    });
  }

  it('keeps the third color when the typing only passes through it', async () => {
    await page.press('Orange and blue');
    for (const text of ['#fff', '#fff000']) await page.fill('textbox', 'Goal color', text);
    await page.press('Three colors', 'radio');
    expect(await third()).toBe('#ffffff');
  });

  it('brings a third color that gave way into play with no error, and Cancel drops it all', async () => {
    const squares = page.squares;
    await page.press('Orange and blue');
    await page.fill('textbox', 'Goal color', 'white');
    await page.press('Three colors', 'radio');
    expect(await third()).not.toBe('#ffffff');
    expect(page.dialogText).not.toMatch(/are the same|hard to tell|will use/);
    await page.answer('Cancel');
    expect(page.squares).toEqual(squares);
  });

  for (const text of ['blurple', '#f0524f']) {
    it(`is blocked by a third color of ${text} only while that is in play`, async () => {
      await page.press('Three colors', 'radio');
      await page.fill('textbox', 'Third color', text);
      await page.press('OK');
      expect(page.focused).toBe('Third color');
      await page.press('Classic rules', 'radio');
      await page.answer('OK');
      expect(browser.tab.told).toBe('Options saved.');
    });
  }

  it('names all three colors of a preset under Three colors', async () => {
    await page.press('Three colors', 'radio');
    await page.press('Orange, blue, and white');
    expect(await third()).toBe('#ffffff');
  });

  it('gives the worst warning first, under the color that is being typed', async () => {
    await page.press('Three colors', 'radio');
    await page.fill('textbox', 'Other color', '#ffee00');
    await page.fill('textbox', 'Third color', '#01ff00');
    await page.fill('textbox', 'Goal color', '#00ff00');
    expect(await shownWith('Goal color')).toContain(
      'The third color is hard to tell from one of the others. These colors are hard to tell apart with color blindness.',
    );
    await page.fill('textbox', 'Third color', '#02ff00');
    expect(await shownWith('Third color')).toMatch(/from one of the others\.$/);
  });

  it('does not warn of a color that is no longer in the field', async () => {
    await page.fill('textbox', 'Goal color', '#0f2f88');
    expect(await shownWith('Goal color')).toContain('These colors are hard to tell apart.');
    await page.fill('textbox', 'Goal color', 'blurple');
    expect(page.dialogText).not.toContain('hard to tell');
  });
});

describe('a third color that gives way', () => {
  it('can be told from any two others, with color blindness too', () => {
    expectAlways(
      fc.tuple(anyColor, anyColor),
      ([goalColor, otherColor]) => {
        const third = thirdBeside({ goalColor, otherColor, thirdColor: goalColor }, false);
        return !confusedBy(third, goalColor) && !confusedBy(third, otherColor);
      },
      2000,
    );
  });
});
