// The main journeys, for the browsers that Playwright cannot drive.
import { expect } from '@playwright/test';
import { CLASSIC, MINI, THREE_MOVES } from '../support/test';
import { nameOffsets } from './name-offsets';
import type { PortablePlayer } from './portable-player';

export const JOURNEYS: Record<string, (player: PortablePlayer) => Promise<void>> = {
  async 'TurnRed is won by mouse, across an undo and a reload'(player) {
    await player.open(THREE_MOVES);
    await player.play('A1', 'C3');
    await player.command('Undo');
    await player.expectText('page', 'Moves: 1');
    await player.reload();
    await player.command('Redo');
    await player.expectText('page', 'Par: 3');
    await player.play('E4');
    await player.expectText('speech', 'You won in 3 moves. That is par!');
  },

  async 'TurnRed is won by keyboard, following hints'(player) {
    await player.open(THREE_MOVES);
    await player.tabTo('A1');
    for (const place of ['A1', 'C3', 'E4']) {
      await player.driver.type('h');
      await player.expectText('page', `Hint: press ${place}.`);
      await player.expectText('speech', 'to go.');
      await player.keys('Space');
    }
    await player.expectText('page', 'You won in 3 moves');
  },

  async 'Battleship is won by mouse and keyboard on the same layout as in Chromium'(player) {
    await player.open(MINI);
    await player.play('A1', 'A2');
    await player.keys('PageDown', 'Enter', 'ArrowRight', 'Enter');
    await player.expectText('speech', 'You won in 4 clicks.');
    // The message waits only a second for this figure. The win card shows it whenever it comes.
    await player.expectText('page', 'The hints would have needed 9.');
  },

  async 'Classic gives odds, and asks before Start drops it'(player) {
    await player.open(CLASSIC);
    await player.play('J1');
    await player.command('Show odds');
    await player.expectText('board', 'J1, carrier');
    await player.expectText('board', '%');
    await player.command('Start');
    await player.answer('Quit game');
    await player.expectText('page', 'Clicks: 0');
  },

  async 'Options previews, cancels, saves and survives a reload'(player) {
    await player.open(THREE_MOVES);
    for (const [answer, color] of [
      ['Cancel', 'red'],
      ['OK', 'teal'],
    ]) {
      await player.command('Options');
      await player.fill('Goal color', 'teal');
      await player.expectText('board', 'E1, teal');
      await player.answer(answer);
      await player.expectText('board', `E1, ${color}`);
    }
    await player.reload();
    await player.expectText('board', 'E1, teal');
  },

  async 'Statistics shows a win after a reload'(player) {
    await player.open(THREE_MOVES);
    await player.play('A1', 'C3', 'E4');
    await player.command('Statistics');
    await player.expectText('dialog', 'Won: 1');
    await player.answer('Close');
    await player.reload();
    await player.command('Statistics');
    await player.expectText('dialog', 'Won: 1');
  },

  async 'the middle of each hidden name is on its own square, where VoiceOver on iOS taps'(player) {
    await player.driver.resize(360);
    await player.open(CLASSIC);
    await player.play('D8', 'E8', 'E2', 'E3', 'E4', 'E5', 'A1');
    await player.command('Show odds');
    await player.expectText('board', '%');
    await player.measure('A1');
    const offsets = await player.driver.evaluate(nameOffsets);
    expect(offsets).toHaveLength(100);
    expect(offsets.filter(({ across, down }) => Math.max(across, down) > 0.15)).toEqual([]);
  },

  async 'the 10x10 board fits 320 px'(player) {
    await player.driver.resize(320);
    await player.open();
    expect(await player.driver.evaluate(() => innerWidth)).toBe(320);
    const [first, last] = [await player.measure('A1'), await player.measure('J10')];
    expect(first.left).toBeGreaterThanOrEqual(0);
    expect(last.right).toBeLessThanOrEqual(320);
    expect(last.right - last.left).toBeGreaterThanOrEqual(24);
  },
};
