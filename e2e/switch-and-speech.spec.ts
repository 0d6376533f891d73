import AxeBuilder from '@axe-core/playwright';
import { type FakeSpeech, installFakeSpeech } from '../src/app/platform/speech.testing';
import type { Player } from './support/player';
import { expect, MINI, test, THREE_MOVES } from './support/test';

declare const speech: FakeSpeech;

const GUARD_MS = 500;

const focusedName = ({ page }: Player) =>
  page.evaluate(
    () => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim(),
  );

async function openWithScanning(player: Player, route: string, settings: object): Promise<void> {
  await player.arriveWithSettings(settings);
  await player.page.clock.install();
  await player.page.addInitScript(`new MutationObserver(() => {
    window.spoken += document.querySelector('body > [aria-live=polite]')?.textContent;
  }).observe(document, { childList: true, characterData: true, subtree: true })`);
  await player.open(route);
  await expect.poll(() => player.page.evaluate('spoken')).toContain('Switch scanning is on');
}

/** Steps to each stop in turn, by the start of its name, and chooses it. */
async function scanTo(
  player: Player,
  names: string[],
  { step, choose }: Record<'step' | 'choose', () => Promise<void>>,
): Promise<void> {
  for (const name of names) {
    for (let steps = 0; !(await focusedName(player)).startsWith(name); steps++) {
      expect(steps, `steps to ${name}`).toBeLessThan(20);
      await step();
    }
    await choose();
    await player.page.clock.runFor(GUARD_MS);
  }
}

test('TurnRed is won with one switch, a mouse button that points at something else', async ({
  page,
  player,
}) => {
  await openWithScanning(player, THREE_MOVES, { scanning: 'one' });
  await expect(player.text('Par: 3')).toBeVisible();
  await player.holdClock();
  await player.button('New game').hover();
  const choose = async () => {
    await page.mouse.down();
    await page.mouse.up();
  };
  const oneSwitch = { step: () => page.clock.runFor(1000), choose };
  await scanTo(player, ['Row 1', 'A1', 'Row 3', 'C3', 'Row 4', 'E4'], oneSwitch);
  await player.expectResult(/You won in 3 moves/);
  await scanTo(player, ['Close result', 'Turn off scanning'], oneSwitch);
  const focusSoon = () => page.clock.runFor(50).then(() => focusedName(player));
  await expect.poll(focusSoon, { intervals: [50] }).toBe('Keep scanning');
  await page.clock.resume();
  await player.keys('Tab', 'Enter');
  await player.expectTold('Switch scanning is off.');
  await expect(player.text('Moves: 3')).toBeVisible();
});

test('Battleship is won with two switches', async ({ page, player }) => {
  await openWithScanning(player, MINI, { scanning: 'two' });
  await player.holdClock();
  const twoSwitches = { step: () => player.keys('Space'), choose: () => player.keys('Enter') };
  await scanTo(player, ['Row 1', 'A1', 'Row 2', 'A2', 'Row 4', 'A4', 'Row 4', 'B4'], twoSwitches);
  await page.clock.resume();
  await player.expectResult(/You won in 4 clicks/);
  await expect(player.button('Close result')).toBeVisible();
  await player.keys('Space', 'Space', 'Space', 'Space');
  await expect(player.button('Close result')).toBeFocused();
  await player.keys('Space');
  await expect(page.getByRole('group', { name: 'Commands' })).toBeFocused();
  await player.stillness();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

for (const [dialog, width, height] of [
  ['Help', 844, 390],
  ['Statistics', 640, 360],
] as const) {
  test(`Read on scrolls ${dialog} at ${width}x${height}`, async ({ page, player }) => {
    await page.setViewportSize({ width, height });
    await openWithScanning(player, THREE_MOVES, { scanning: 'two' });
    await player.button(dialog).click();
    await player.settle();
    await player.holdClock();
    const heading = page.getByRole('dialog').getByRole('heading').last();
    const before = await heading.boundingBox();
    const twoSwitches = { step: () => player.keys('Space'), choose: () => player.keys('Enter') };
    await scanTo(player, ['Read on'], twoSwitches);
    expect((await heading.boundingBox()).y).toBeLessThan(before.y - 50);
  });
}

test('Speak aloud is three keys into Options, and Battleship is won from its words alone', async ({
  page,
  player,
}) => {
  await page.addInitScript(`window.speech = (${installFakeSpeech})()`);
  const hear = async (wanted: RegExp, ...keys: string[]) => {
    await page.evaluate(() => speech.said.splice(0));
    await player.keys(...keys);
    const heard = () => page.evaluate(() => speech.said.map(({ text }) => text).join(' '));
    await expect.poll(heard, { intervals: [40] }).toMatch(wanted);
    return heard();
  };
  await player.open('#/battleship');
  await player.button('Options').press('Enter');
  await player.settle();

  await player.keys('Tab', 'Enter');
  for (const [role, name] of [
    ['checkbox', 'Speak aloud'],
    ['radio', 'Brief'],
    ['radio', 'Plain'],
  ] as const) {
    await player.keys('Tab');
    await expect(player.control(role, name), 'by the fifth key').toBeFocused();
  }
  await hear(/Speak aloud is on/, 'Shift+Tab', 'Shift+Tab', 'Space');
  await hear(/Options saved/, 'Enter');

  let heard = '';
  for (let tabs = 0; tabs < 8 && !heard.includes('A1, covered'); tabs++)
    heard = await hear(/, (link|covered)\./, 'Tab');
  expect(heard).toContain('Battleship board');
  for (let shots = 0; shots < 16 && !heard.includes('You won'); shots++)
    heard = await hear(/water\.|ship squares? left|You won/, ...(shots ? ['j'] : []), 'Enter');
  expect(heard).toMatch(/ship, sunk\. You won in \d+ clicks\./);
});
