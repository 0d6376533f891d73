import { expect } from '@playwright/test';
import { MINI, THREE_MOVES } from '../support/test';
import { test } from './listener';

// Orca leaves out a dialog's name when the button that opened it has the same one.

const OPTIONS = [
  'Goal color entry #f0524f',
  'Goal color: Hue slider 1',
  'Goal color: Saturation slider 84',
  'Goal color: Lightness slider 63',
  'Other color entry #0f2f86',
  'Presets panel. Red and blue push button',
  'Square size slider',
  'Fit to window check box',
  'Board position panel. Center. selected radio button',
  'Space above slider 0',
  'Rules panel. Classic rules. selected radio button',
  'Rows slider 10',
  'Columns slider 10',
  'Shuffle moves slider 10',
  'Fleet panel. Mini. selected radio button',
  'Theme panel. System. selected radio button',
  'Announcements panel. Brief. selected radio button',
  'Column letters panel. Plain. selected radio button',
  'Speak aloud check box not checked',
  'Language combo box. System',
  'Print square names check box',
  'Switch scanning panel. Off. selected radio button',
  'Sounds check box not checked',
  'Letter key shortcuts check box checked',
  'Restore defaults push button',
  'Cancel push button',
];

for (const browser of ['chromium', 'firefox'] as const) {
  test(`Orca hears every option, a slider's step and a color error in ${browser}`, async ({
    listen,
  }) => {
    const player = await listen(browser, THREE_MOVES);
    await player.tabTo(/Options push button/);
    await player.hear(/dialog Options heading/, 'Return');
    let speech = await player.tabTo(/sounds and keys (toggle button )?collapsed/);
    await player.hear(/expanded/, 'Return');
    speech += await player.tabTo(/Pick goal color collapsed/);
    await player.hear(/expanded/, 'Return');
    speech += await player.tabTo(/Rows slider/);
    await player.hear(/11/, 'Right');
    for (const section of ['Battleship', 'Board and theme', 'Switch scanning']) {
      speech += await player.tabTo(new RegExp(`${section} (toggle button )?collapsed`));
      await player.hear(/expanded/, 'Return');
    }
    speech += await player.tabTo(/OK push button/);
    expect(OPTIONS.filter((option) => !speech.includes(option))).toEqual([]);

    await player.tabTo(/Goal color entry/);
    await player.type('blurple');
    await player.hear(/Goal color entry blurple.*Type a hex color/, 'Tab', 'shift+Tab');
    await player.hear(/Options push button/, 'Escape');
    await player.tabTo(/TurnRed board/);
    await player.hear(/A1, red. 9 blue left/, 'space');
  });

  test(`Orca hears the quit prompt and the help, and returns to the board, in ${browser}`, async ({
    listen,
  }) => {
    const player = await listen(browser, THREE_MOVES);
    await player.tabTo(/TurnRed board/);
    await player.hear(/9 blue left/, 'space');
    await player.hear(
      /Quit this TurnRed game\? dialog Your moves in this game will be lost. Keep playing/,
      'n',
    );
    await player.hear(/TurnRed board.*A1, red/, 'Escape');
    expect(await player.hear(/B1, red/, 'Right')).not.toContain('TurnRed board');
    await player.hear(/TurnRed help dialog/, 'question');
    await player.hear(/Turn the whole board\s+red/, 'Down', 'Down', 'Down', 'Down');
    await player.hear(/TurnRed board/, 'Escape');
    for (let asked = 0; asked < 2; asked++) await player.hear(/1 move. 9 blue left. Par 3/, 's');
    expect(await player.hear(/C3, blue, hint.*2 moves to go/, 'h')).not.toMatch(/C3.*C3/);
    await player.hear(/Keep playing/, 'n');
    await player.hear(/Quit game push button/, 'Tab');
    await player.hear(/TurnRed board.*New game. 10 rows by 10 columns/, 'Return');
    await player.hear(/D3, (red|blue)/, 'Right');
    await player.hear(/Square or command entry/, 'g');
    await player.type('z9');
    const refusal = await player.hear(/off the board/, 'Return');
    expect(refusal.match(/off the board/g)).toHaveLength(1);
  });
}

test('Orca hears a Battleship hint, and the other dialogs', async ({ listen }) => {
  const player = await listen('chromium', MINI);
  await player.tabTo(/Battleship board/);
  await player.hear(/hint.* \d+% chance of a hit/i, 'h');
  await player.hear(/[A-D]\d, (water|\w+ ship)\./, 'Return');
  await player.tabTo(/More collapsed/);
  await player.hear(/expanded/, 'Return');
  await player.tabTo(/Share push button/);
  await player.hear(/Link copied/, 'Return');

  await player.hear(/expanded/, 'Return');
  await player.tabTo(/Open puzzle push button/);
  await player.hear(/dialog Paste a Gridplay link.*Puzzle entry/, 'Return');
  await player.type('110/10/000');
  await player.tabTo(/Open push button/);
  const refusal = await player.hear(/Row 2 has 2 squares, but row 1 has 3/, 'Return');
  expect(refusal.match(/Row 2 has/g)).toHaveLength(1);
  await player.hear(/More collapsed/, 'Escape');

  await player.tabTo(/Statistics push button/, 'shift+Tab');
  await player.hear(/dialog Statistics heading/, 'Return');
  await player.tabTo(/No daily puzzle won in/, 'Down');
  await player.tabTo(/Played: 1/, 'Down');
  await player.tabTo(/Clear statistics push button/);
  await player.hear(/Clear all statistics\? dialog.*Keep statistics push button/, 'Return');
  await player.hear(/Clear statistics push button/, 'Escape');
  await player.hear(/Keep statistics push button/, 'Return');
  await player.hear(/Clear statistics push button.*Statistics cleared/, 'Tab', 'Return');
  await player.hear(/Statistics push button/, 'Escape');
});
