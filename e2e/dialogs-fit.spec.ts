import { join } from 'node:path';
import { LANGUAGES } from '../src/app/languages/languages';
import { applyFit, drawFits, findMisfits, nameOfFit } from './support/fit';
import { expect, LONG_DATE, test } from './support/test';

const BACKUP = join(import.meta.dirname, 'samples/backup-v2.json');
const font = [100, 200] as const;

/** The worst of all, a phone at any zoom, and a short or a large window, each with any font. */
const fitsFor = (seed: number) => [
  { width: 180, height: 275, font: 200 },
  ...drawFits(seed, 1, { width: [360, 430], height: [550, 930], zoom: [100, 200], font }),
  ...drawFits(seed + 1000, 1, { width: [180, 1920], height: [275, 1080], font }),
];

test.use({ reducedMotion: 'reduce' });

test('every dialog and the level list fit any window, zoom, font and language', async ({
  page,
  player,
}) => {
  test.slow();
  let seed = 0;
  const speak = async (code: string) => {
    await page.evaluate((language) => {
      Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
      dispatchEvent(new Event('languagechange'));
    }, code);
    await page.waitForFunction((language) => document.documentElement.lang === language, code);
  };
  const checkAsItIs = async (view: string, selector = '[aria-modal=true]') => {
    await page.locator(selector).waitFor();
    // Every other run is reversed, which saves a resize.
    for (const fit of ++seed % 2 ? fitsFor(seed) : fitsFor(seed).reverse()) {
      await applyFit(page, fit);
      expect
        .soft(await page.evaluate(findMisfits, selector), `${view}, ${nameOfFit(fit)}`)
        .toEqual([]);
    }
  };
  const inEachLanguage = async (run: (code: string) => Promise<void>) => {
    for (const { code } of LANGUAGES) {
      await speak(code);
      await run(code);
    }
    await speak('en');
  };
  const check = (view: string, selector?: string) =>
    inEachLanguage((code) => checkAsItIs(`${view} in ${code}`, selector));
  // A press by script needs no pause between screens, and gestures have journeys of their own.
  const press = async (label: string) => {
    await page.keyboard.press('Shift');
    await player.button(label).last().dispatchEvent('click');
  };
  const leave = async () => {
    await page.keyboard.press('Shift');
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => !document.querySelector('[role=dialog]'));
  };
  const openSections = async () => {
    await player.dialog.waitFor();
    await player.dialog.locator('details').evaluateAll((sections) => {
      for (const section of sections) section.setAttribute('open', '');
    });
  };

  await page.clock.setFixedTime(LONG_DATE);
  await page.addInitScript('navigator.clipboard.writeText = () => Promise.reject(new Error())');
  await player.open();
  // A question keeps the language that it was asked in. This is the longest.
  const chooseBackup = () => page.locator('input[type=file]').setInputFiles(BACKUP);
  await inEachLanguage(async (code) => {
    await chooseBackup();
    await checkAsItIs(`The import question in ${code}`);
    await leave();
  });
  await chooseBackup();
  await press('Replace');
  await expect(player.dialog).toHaveCount(0);

  await press('Statistics');
  await openSections();
  await check('Statistics');
  await leave();

  await press('More');
  await press('Past puzzles');
  await check('Past puzzles');
  await leave();

  await press('Help');
  await check('Help');
  await leave();

  await press('More');
  await press('Share');
  await check('Share');
  await leave();

  await press('More');
  await press('Open puzzle');
  await player.control('textbox', 'Puzzle').fill('##..........\n'.repeat(12));
  await player.dialog.getByRole('grid').waitFor();
  await check('Open puzzle');
  await leave();

  await press('Options');
  await openSections();
  await page.keyboard.press('Shift');
  await player.control('radio', 'One switch').dispatchEvent('click');
  await player.control('slider', 'Time per step').waitFor();
  await press('Pick goal color');
  await player.control('textbox', 'Other color').fill('#12348c');
  await player.control('textbox', 'Goal color').fill('#12348d');
  await player.control('textbox', 'Third color').fill('blurple');
  await check('Options');
  await leave();

  await page.goto('./#/sonar');
  await player.control('button', 'Check').waitFor({ state: 'attached' });
  await press('More');
  await press('Open puzzle');
  await player.control('combobox', 'Columns').selectOption('12');
  await check('Sonar’s editor');
  await leave();

  await page.goto('./#/turn-red/levels');
  await check('The levels', 'app-level-list');
  await page.goto('./#/turn-red/learn/12');
  await press('Notes');
  await check('Notes', 'app-notes-panel');
});
