import type { Page } from '@playwright/test';
import { LANGUAGES } from '../src/app/languages/languages';
import { applyFit, drawFits, findMisfits, nameOfFit } from './support/fit';
import { tourScreens } from './support/screens';
import { expect, test } from './support/test';
import { dictionaryOf } from './support/translations';

/** Others can be tried: FIT_SEED=7 FIT_DRAWS=20 npx playwright test fit. */
const SEED = Number(process.env['FIT_SEED'] ?? 1);
const DRAWS = Number(process.env['FIT_DRAWS'] ?? 1);

const SMALLEST = [
  { width: 320, height: 550, font: 100 },
  { width: 640, height: 320, font: 100 },
  // The first at which the frame grows, upright and sideways.
  { width: 375, height: 625, font: 100 },
  { width: 800, height: 592, font: 100 },
];
const UPRIGHT = { width: [320, 1024], height: [550, 1366] } as const;
const SIDEWAYS = { width: [640, 1920], height: [320, 1080] } as const;
const ZOOMED = { width: [360, 1366], height: [550, 900], zoom: [100, 200] } as const;
const LARGE_TEXT = { width: [320, 1366], height: [550, 900], font: [125, 200] } as const;

/** Runs in the page. Lists the main parts that something covers and, if all must be `whole`, that are out of view. */
function findHidden(whole: boolean): string[] {
  const parts = document.querySelectorAll(
    'header .button, nav a, [role=row] > :is(:first-child, :last-child), .counters p, #message p, .dock .button, .card .button, .aside label',
  );
  const isHidden = (part: Element) => {
    if (!whole) part.scrollIntoView({ block: 'center', inline: 'nearest' });
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isOutside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    return (whole && isOutside) || !part.contains(found);
  };
  const scrolls = (part: Element) =>
    /auto|scroll/.test(getComputedStyle(part).overflowY) &&
    !part.matches('app-level-list, app-lesson-list, app-link-screen') &&
    (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1);
  const name = (fault: string) => (part: Element) =>
    `${fault}: ${part.localName} "${part.textContent.slice(0, 30)}"`;
  const isChecked = (part: Element) =>
    part.checkVisibility({ visibilityProperty: true }) && (whole || part.role !== 'gridcell');
  return [
    ...[...parts].filter(isChecked).filter(isHidden).map(name('Hidden')),
    ...(whole ? [...document.querySelectorAll('body *')].filter(scrolls).map(name('Scrolls')) : []),
  ];
}

async function checkFits(page: Page, screen: string, seed: number): Promise<void> {
  const draw = (...ranges) => ranges.flatMap((range, at) => drawFits(seed + at, DRAWS, range));
  const whole = [...SMALLEST, ...draw(UPRIGHT, SIDEWAYS)];
  const start = { ...page.viewportSize(), font: 100 };
  for (const fit of [...whole, ...draw(ZOOMED, LARGE_TEXT)]) {
    await applyFit(page, fit);
    const faults = [
      ...(await page.evaluate(findMisfits, 'app-root')),
      ...(await page.evaluate(findHidden, whole.includes(fit))),
    ];
    expect.soft(faults, `${screen} at ${nameOfFit(fit)}`).toEqual([]);
  }
  await applyFit(page, start);
}

for (const [index, { code, name, load }] of LANGUAGES.entries()) {
  test.describe(name, () => {
    // A finger gets the larger buttons.
    test.use({ locale: code, reducedMotion: 'reduce', hasTouch: true });

    test('every screen fits any window, zoom and font', async ({ page, player }) => {
      test.setTimeout(180_000 * DRAWS);
      if (load) player.named = await dictionaryOf((await load()).default);
      let seed = SEED * 10_000 + index * 1000;
      await tourScreens(player, (screen) => checkFits(page, screen, (seed += 10)));
    });
  });
}

test('a board that cannot fit shows where there is more, and is all that scrolls', async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 667, height: 331 });
  await player.arriveWithSettings({ rows: 32, columns: 32 });
  await player.open();
  const [right, bottom] = ['.right', '.bottom'].map((side) => page.locator(`${side} > .shade`));
  for (const edge of [right, bottom]) await expect(edge).toBeInViewport();
  expect(await page.evaluate(findMisfits, 'app-root')).toEqual([]);
  await player.square('A1').press('End');
  await expect(right).toBeHidden();
  await expect(bottom).toBeInViewport();
  await player.keys('PageDown');
  await expect(bottom).toBeHidden();
});

test('a page that scrolls brings each answer and the hand-over’s Ready into view', async ({
  page,
  player,
}) => {
  const message = page.locator('#message p');
  await player.open();
  await applyFit(page, { width: 213, height: 370, font: 100 });
  await player.button('Ask the board').click();
  for (const question of ['My presses', 'Whole board']) {
    await player.button(question).click();
    await expect(message, question).toBeInViewport({ ratio: 0.99 });
  }
  await player.open('#/sonar');
  await player.square('A1').press('h');
  await expect(message).toContainText('Hint');
  await expect(message).toBeInViewport({ ratio: 0.99 });

  await player.open('#/battleship/versus');
  await applyFit(page, { width: 375, height: 553, font: 200 });
  await player.control('radio', 'Two players').check();
  await player.button('Start battle').click();
  await expect(player.button('Ready')).toBeInViewport({ ratio: 0.99 });
});

test('a battle on a laptop uses the height of the window', async ({ page, player }) => {
  await player.open('#/battleship/versus');
  await player.button('Start battle').click();
  for (const [width, height] of [
    [1366, 625],
    [1280, 720],
    [1440, 790],
    [1024, 680],
  ]) {
    await page.setViewportSize({ width, height });
    const board = await page.getByRole('grid', { name: 'Enemy waters' }).boundingBox();
    expect(board.y + board.height, `${width}x${height}`).toBeGreaterThan(height * 0.9);
  }
});
