import { expect, MINI, test, THREE_MOVES } from './support/test';

test.describe('on TurnRed', () => {
  test.beforeEach(async ({ player }) => {
    await player.open(THREE_MOVES);
    await expect(player.text('Par: 3')).toBeVisible();
    await player.square('A1').focus();
  });

  test('G goes to a typed square, or gives the range', async ({ page, player }) => {
    await page.keyboard.type('g4c\n');
    await expect(player.square('C4')).toBeFocused();
    await page.keyboard.type('gz9\n');
    await player.expectTold('That square is off the board, which runs from A1 to E5.');
    await expect(player.control('textbox', 'Square or command')).toHaveAccessibleErrorMessage(
      /A1 to E5/,
    );
    await player.keys('Escape');
    await expect(player.square('C4')).toBeFocused();
  });

  test('L repeats the last message, and Messages lists them', async ({ page, player }) => {
    await player.keys('Enter', 'ArrowUp', 'l');
    await player.expectTold('Top edge.');
    await player.more('Messages');
    await expect(page.getByRole('list', { name: 'Messages' }).getByRole('listitem')).toHaveText([
      'Top edge.',
      'A1, red. 9 blue left.',
      /Puzzle opened/,
    ]);
  });

  test('a question mark opens the help, which lists every key', async ({ player }) => {
    await player.keys('Shift+?');
    await expect(player.dialog).toHaveAccessibleName('TurnRed help');
    const keys = (await player.dialog.getByRole('cell').allTextContents()).flatMap((cell) =>
      cell.split(', '),
    );
    expect(keys).toEqual(
      expect.arrayContaining([...'SRCBAJGLUNH', 'Shift+J', 'Question mark', 'Ctrl+Y', 'Ctrl+End']),
    );
    await player.escape();
    await expect(player.square('A1')).toBeFocused();
  });

  test('letters do nothing off the board, or with Ctrl, Alt or Cmd', async ({ player }) => {
    const taken = await player.square('A1').evaluate((square) =>
      ['ctrlKey', 'altKey', 'metaKey'].filter(
        (modifier) =>
          !square.dispatchEvent(
            new KeyboardEvent('keydown', {
              key: 's',
              [modifier]: true,
              bubbles: true,
              cancelable: true,
            }),
          ),
      ),
    );
    expect(taken).toEqual([]);
    await player.button('Hint').focus();
    await player.keys('n');
    await player.square('A1').press('l');
    await player.expectSpoken('Puzzle opened. 5 rows by 5 columns. 12 blue left.');
  });

  test('Options turns on full announcements and NATO letters, and turns letter keys off', async ({
    page,
    player,
  }) => {
    await player.openOptions();
    await player.control('radio', 'Full').check();
    await player.control('radio', 'NATO').check();
    await player.control('checkbox', 'Letter key shortcuts').uncheck();
    await player.answer('OK');
    await player.play('Alfa 1');
    await player.keys('u', 's');
    await player.expectTold('Alfa 1, red. Also Alfa 2 red, Bravo 1 red. 9 blue left.');
    await expect(player.button('Undo')).toHaveAttribute('aria-keyshortcuts', 'Control+Z Meta+Z');
    await expect(page.getByRole('grid')).toHaveAccessibleDescription(
      /Help is at the top of the page/,
    );
  });

  test('a question in the same frame as a move hears the new board', async ({ player }) => {
    await player.square('A1').evaluate((square) => {
      for (const key of ['Enter', 'r'])
        square.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    });
    await player.expectTold('Row 1: A to E red.');
  });

  test('fast play does not drop the win', async ({ page, player }) => {
    await page.keyboard.type('\ngc3\n\nge4\n\nrcs');
    await player.expectSpoken(/E4, red. You won in 3 moves. That is par!/);
  });
});

test('sounds are off until turned on, and then each event has its own', async ({
  page,
  player,
}) => {
  const notes: number[] = [];
  await page.exposeFunction('heard', (note: number) => notes.push(note));
  await page.addInitScript(
    `
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (hertz, when) {
      if (hertz) heard(hertz);
      return setValueAtTime.call(this, hertz, when);
    }`,
  );
  await player.open(MINI);
  await player.play('D4');
  await player.openOptions();
  await player.control('checkbox', 'Sounds').check();
  await player.answer('OK');
  expect(notes).toEqual([]);

  const tunes = new Set();
  const listen = async (act: () => Promise<void>, message: RegExp) => {
    await act();
    await player.expectSpoken(message);
    tunes.add(notes.splice(0).join() || 'silence');
  };
  await listen(() => player.play('D1'), /water/);
  await listen(() => player.keys('ArrowUp'), /edge/);
  await listen(() => player.play('A1'), /vertical ship/);
  await listen(() => player.play('A2'), /sunk/);
  await listen(() => player.play('A4'), /horizontal ship/);
  await listen(() => player.play('B4'), /You won/);
  await player.open(THREE_MOVES);
  await listen(() => player.play('A1'), /9 blue left/);
  expect(tunes.size).toBe(6);
  expect(tunes).not.toContain('silence');

  await player.keys('PageDown', 'PageUp');
  await expect.poll(() => notes, 'the cursor’s tones').toEqual([220, 880]);
});
