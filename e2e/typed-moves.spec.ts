import { expect, test, THREE_MOVES } from './support/test';

const FIELD = 'Square or command';

test.beforeEach(async ({ player }) => {
  await player.open(THREE_MOVES);
  await expect(player.text('Par: 3')).toBeVisible();
  await player.square('A1').focus();
});

test('a game is won from the typed field alone, with lines typed before its code came', async ({
  page,
  player,
}) => {
  let arrive: () => void;
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/chunk-*.js', (route) => arrived.then(() => route.continue()));
  await page.keyboard.type('gPress bee too.\nundo\nplay alpha one\nnew game\nno\nhint\nfire s');
  arrive();
  await player.expectTold('Hint: press C3. 2 moves to go.');
  await page.keyboard.type('ea three\nPlay E for\n');
  await player.expectResult(/You won in 3 moves/);
  await page.keyboard.type('New game.\n');
  await player.expectSpoken(/New game. 10 rows/);
  await expect(player.control('textbox', FIELD)).toBeFocused();
});

test('a line after a plain square is a line, even before its code came', async ({
  page,
  player,
}) => {
  let arrive: () => void;
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/chunk-*.js', (route) => arrived.then(() => route.continue()));
  await page.keyboard.type('ga1\n\ngB2\nplay C3\n');
  arrive();
  await player.expectTold(/^C3, red/);
  await expect(player.text('Moves: 2')).toBeVisible();
});

test.describe('when the reader fails to load', () => {
  test.use({ expectedErrors: /Failed to (load resource|fetch dynamically)/ });

  test('a move is refused, and a plain square still works', async ({ page, player }) => {
    await page.route('**/chunk-*.js', (route) => route.abort());
    await page.keyboard.type('gplay b2\n');
    await player.expectSpoken(/Type a column letter and a row number, from A1 to E5/);
    await expect(player.notices).toContainText('did not load');
    await page.keyboard.type('c4\n');
    await expect(player.square('C4')).toBeFocused();
    await expect(player.text('Moves: 0')).toBeVisible();
  });
});

test('a line that is typed while Options deals a puzzle waits for it', async ({ page, player }) => {
  await player.open('#/sonar');
  let arrive: () => void;
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/worker-*.js', (route) => arrived.then(() => route.continue()));
  await player.square('A1').focus();
  await page.keyboard.type('goptions\n');
  await player.settle();
  await page.keyboard.type('8x8\nok\n');
  await expect(player.square('H8')).toBeVisible();
  await expect(page.locator('main').getByRole('textbox', { name: FIELD })).toBeFocused();
  await page.keyboard.type('row 8\n');
  arrive();
  await player.expectSpoken(/Row 8: /);
});

test('on a short window, typed Help opens at its top and is read on', async ({ page, player }) => {
  const [title, line] = [player.dialog.locator('h2'), player.dialog.getByLabel(FIELD)];
  await page.setViewportSize({ width: 640, height: 320 });
  await page.keyboard.type('ghelp\n');
  await player.settle();
  for (const part of [title, line]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await page.keyboard.type('read on');
  await expect(title).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(title).not.toBeInViewport();
  await expect(line).toBeInViewport({ ratio: 0.99 });
});
