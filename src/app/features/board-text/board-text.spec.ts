import { TestBed } from '@angular/core/testing';
import { ENGLISH } from '../../core/language';
import { savedBattle } from '../../games/battleship/versus/battles.testing';
import { SIX } from '../../games/sonar/links.testing';
import { LANGUAGES } from '../../languages/languages';
import { SettingsService } from '../../preferences/settings.service';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { CLASSIC, THREE_MOVES } from '../../shell/tab.testing';
import { BOARD_TEXT_WORDS } from './words';

describe('Board as text', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const area = () => document.activeElement as HTMLTextAreaElement;
  const lines = () => area().value.split('\n');

  /** The caret's line, with a bar before its character. */
  function atCaret() {
    const { value, selectionStart } = area();
    return /.*\|.*/.exec(`${value.slice(0, selectionStart)}|${value.slice(selectionStart)}`)?.[0];
  }

  /** As a display's routing key does. */
  function route(line: number, cell: number) {
    const offset = lines().slice(0, line).join('\n').length + 1 + cell;
    area().setSelectionRange(offset, offset);
  }

  async function open(address: string, place = 'A1') {
    await page.open(address);
    page.square(place).focus();
    await page.keys('Shift+B');
  }

  it('shows a row a line, with the caret on the cursor, the last message and a legend', async () => {
    await open(THREE_MOVES, 'C3');
    expect([page.focused, atCaret()]).toEqual(['Grid', '3 -x|xxx']);
    await page.keys('Enter');
    expect(lines()).toEqual([
      '  ABCDE',
      '1 xx---',
      '2 x----',
      '3 ----x',
      '4 ---xx',
      '5 ----x',
      'C3, red. 7 blue left.',
      '- red',
      'x blue',
    ]);
    expect(atCaret()).toBe('3 --|--x');
  });

  it('plays the square that a routing key picks, and goes back to the grid on it', async () => {
    await open(THREE_MOVES);
    route(4, 6);
    await page.keys('Enter');
    expect(browser.tab.told).toMatch(/^E4, red\./);
    route(2, 3);
    await page.keys('Escape');
    expect([page.focused, page.names('textbox')]).toEqual(['B2, red', ['Square or command']]);
  });

  it('plays nothing from a row’s number or the legend, and takes no edit', async () => {
    await open(THREE_MOVES);
    for (const line of [1, 7]) {
      route(line, 0);
      await page.keys('Enter');
      expect(browser.tab.told).toBe('The caret is not on a square.');
    }
    expect(page.counters).toContain('Moves: 0');
    const text = area().value;
    document.execCommand('insertText', false, 'oops');
    expect(area().value).toBe(text);
  });

  it('has the board’s keys, and keeps its column from row 9 to row 10', async () => {
    await open(CLASSIC, 'J9');
    await page.keys('ArrowDown');
    expect(atCaret()).toBe('10 ---------|-');
    await page.keys('Enter', 'PageUp', 'Enter', 'h');
    expect([lines()[1], lines()[10]].join()).toMatch(/^1 [-*]{9}x,10 -{9}o$/);
    expect(atCaret()).toContain('|*');
    expect(lines().slice(-4)).toEqual(['* covered, hint', '- covered', 'o water', 'x carrier']);
  });

  it('gives Sonar’s clues and givens, and takes its marks', async () => {
    await open(SIX, 'A2');
    await page.keys('1', 'ArrowRight', 'ArrowRight', 'ArrowRight', '1');
    expect(lines().slice(1, 9)).toEqual([
      '1 ------ 3',
      '2 x--X--!1',
      '3 --^---=1',
      '4 ------ 2',
      '5 --v-@-=2',
      '6 ------ 1',
      '  313030',
      '     ! =',
    ]);
    expect(lines()).toContain('v ship, given, bottom end');
    expect(lines().join()).toMatch(/,X ship, touch/);
  });

  it('follows a battle from placing to either sea, and shows no ship at a hand-over', async () => {
    browser.storage.write('battleship.versus', savedBattle('two'));
    await open('/battleship/versus');
    expect(lines().slice(0, 2)).toEqual(['  ABCDEFGHIJ Your fleet', '1 aaaaa----b']);
    await page.press('Start battle');
    expect(page.names('textbox')).toEqual(['Square or command']);
    await page.press('Ready');
    await page.press('Start battle');
    expect(lines().slice(0, 2)).toEqual(['  ABCDEFGHIJ Player 2’s waters', '1 ----------']);
    await page.keys('o');
    expect(lines()[0]).toContain('Player 1’s waters');
  });

  it('has buttons, and takes focus back from the typed field', async () => {
    await open(THREE_MOVES);
    await page.keys('g');
    await page.fill('textbox', 'Square or command', 'c3');
    await page.press('Go');
    expect(atCaret()).toBe('3 -x|xxx');
    await page.press('Play C3');
    await page.press('Back to the grid');
    expect(page.focused).toBe('C3, red');
  });

  it('closes for Shift+B only while letter keys are on', async () => {
    await open(THREE_MOVES);
    for (const [letterKeys, focused] of [
      [false, 'Grid'],
      [true, 'A1, blue'],
    ] as const) {
      TestBed.inject(SettingsService).save({ letterKeys });
      await page.keys('Shift+B');
      expect(page.focused).toBe(focused);
    }
  });

  it('has a label that leaves 20 cells room for a row of ten and its clue', async () => {
    for (const { load } of LANGUAGES) {
      const { label } = load ? (await load()).default.boardText : BOARD_TEXT_WORDS.in(ENGLISH);
      expect(`${label} 10 ----------=3`.length).toBeLessThanOrEqual(20);
    }
  });
});
