import { LANGUAGES } from '../src/app/languages/languages';
import { findCutOff } from './support/cut-off';
import { expect, LONG_DATE, test, THREE_MOVES } from './support/test';
import { dictionaryOf, vocabularyOf, wordsIn } from './support/translations';
import { tourViews } from './support/views';

const NAMES = ['gridplay', 'turnred', 'px', ...LANGUAGES.flatMap(({ name }) => wordsIn(name))];

/** Runs in the page. All that can be seen or heard there. */
function allText() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [document.title];
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode as Text;
    if (!parentElement.closest('noscript, color-picker')) texts.push(data);
  }
  for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder']) {
    for (const element of document.querySelectorAll(`[${name}]`))
      texts.push(element.getAttribute(name));
  }
  return texts.join(' ');
}

for (const { code, name, load } of LANGUAGES.filter(({ load }) => load)) {
  test.describe(name, () => {
    test.use({ locale: code, viewport: { width: 320, height: 640 }, reducedMotion: 'reduce' });

    test('has no English left and nothing cut off, in any view', async ({ page, player }) => {
      test.slow();
      player.named = await dictionaryOf((await load()).default);
      const known = [...vocabularyOf(code), ...NAMES];
      // An ending may have been added to make it agree.
      const isKnown = (word: string) =>
        known.some(
          (stem) =>
            stem === word ||
            (stem.length > 2 &&
              /^(e[nrsm]?|s|te|he)$/.test(word.replace(stem, '')) &&
              word.startsWith(stem)),
        );
      await tourViews(player, async (view) => {
        await expect(page.locator('html')).toHaveAttribute('lang', code);
        const words = new Set(wordsIn(await page.evaluate(allText)));
        expect
          .soft(
            [...words].filter((word) => !isKnown(word)),
            view,
          )
          .toEqual([]);
        expect.soft(await page.evaluate(findCutOff), view).toEqual([]);
      });
    });

    test('keeps the board and the commands in view on a small phone', async ({ page, player }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      await page.clock.setFixedTime(LONG_DATE);
      player.named = await dictionaryOf((await load()).default);
      for (const route of [
        '',
        '#/turn-red/daily',
        '#/battleship/daily',
        '#/battleship/versus',
        '#/sonar/daily',
      ]) {
        await player.open(route);
        for (const part of [player.squares.last(), player.button('More')]) {
          await expect(part, route).toBeInViewport({ ratio: 0.99 });
        }
      }
    });
  });
}

test('English loads no other language', async ({ page, player }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => scripts.push(response.text()));
  await player.open(THREE_MOVES);
  await player.play('A1');
  await player.expectTold(/9 blue left/);
  page.removeAllListeners('response');
  expect((await Promise.all(scripts)).join()).not.toMatch(/Deshacer|Annuler|Tagesr/);
});

test.describe('for a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test('no English shows while the words load', async ({ page, player }) => {
    await page.addInitScript(`new MutationObserver(() => {
      window.seen = (window.seen ?? '') + document.querySelector('app-root')?.textContent;
    }).observe(document, { childList: true, subtree: true })`);
    await player.open();
    await expect(page.getByRole('button', { name: 'Deshacer' })).toBeVisible();
    expect(await page.evaluate('seen')).not.toMatch(/Options|Undo|blue/);
  });
});
