import { expect } from '@playwright/test';
import { THREE_MOVES } from '../support/test';
import { test } from './listener';

test('Orca names each stop of a scan with two switches, and the move', async ({ listen }) => {
  const player = await listen('chromium', THREE_MOVES);
  await player.tabTo(/TurnRed board/);
  await player.hear(/Options heading/, 'shift+o');
  await player.tabTo(/Switch scanning (toggle button )?collapsed/);
  await player.hear(/expanded/, 'Return');
  await player.tabTo(/Off. selected radio button/);
  // In browse mode, R goes to the next radio button.
  await player.tabTo(/Two switches/, 'r');
  await player.hear(/selected/, 'space');
  await player.tabTo(/OK push button/);
  await player.hear(/Switch scanning is on/, 'Return');

  const rows = await player.tabTo(/Row 2/, 'space');
  expect(rows).toContain('Row 1');
  expect(rows).not.toContain('image');
  await player.hear(/A2, blue/, 'Return');
  await player.hear(/A2, red\. \d+ blue left/, 'Return');
});
