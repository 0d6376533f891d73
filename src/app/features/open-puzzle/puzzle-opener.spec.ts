import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { CLASSIC, THREE_MOVES } from '../../shell/tab.testing';

describe('Open puzzle', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  async function open(text: string) {
    await page.press('Open puzzle');
    await page.fill('textbox', 'Puzzle', text);
    await page.answer('Open');
  }

  it('takes a picture, a Flip ID and a link', async () => {
    await page.open('/battleship');
    for (const [text, state, places] of [
      ['My toy\r\nx, o, o\r\nx, x, o\r\nx, o, o', /blue/, 'A1 A2 B2 A3'],
      ['3x3:d074191345d1644c17058,798', /blue/, 'B1 C1 A2 B2 B3 C3'],
      [`https://example.org/#${CLASSIC}`, /J10, covered/, 'J10'],
    ] as const) {
      await open(text);
      expect(page.places(state)).toBe(places);
      expect(page.focused).not.toBe('');
    }
  });

  describe('before anything is opened', () => {
    const type = (text: string) => page.fill('textbox', 'Puzzle', text);

    beforeEach(async () => {
      await page.open('/battleship');
      await page.press('Open puzzle');
    });

    it('starts again from text that is cleared and pasted anew', async () => {
      await type('010\n111\n010');
      await page.play('A1');
      for (const text of ['', '010\n111\n010']) await type(text);
      expect(page.places(/blue/)).toBe('B1 A2 B2 C2 B3');
    });

    it('draws what it read, and tells of it once typing pauses', async () => {
      await type('Mine: 110\n100\n000');
      const status = '3 rows by 3 columns. It can be solved. “Mine” was left out.';
      expect(page.places(/blue/)).toBe('A1 B1 A2');
      expect(page.dialogText).toContain(status);
      expect(browser.tab.messages).not.toContain(status);
      await browser.wait(1000);
      expect(browser.tab.spoken).toBe(status);
    });

    it('lets a board with no solution be corrected, a square at a time', async () => {
      await type('#..\n...');
      expect(page.dialogText).toContain('2 rows by 3 columns. This board has no solution.');
      await page.play('B1', 'A2');
      expect(browser.tab.spoken).toBe('A2, blue. It can be solved.');
      await page.answer('Open');
      expect([page.address, page.places(/blue/)]).toEqual(['/turn-red', 'A1 B1 A2']);
    });

    it('copies a toy by keys, at a chosen size and under chosen rules', async () => {
      await page.choose('Rules', 'Diagonal');
      await page.choose('Rows', '3');
      await page.choose('Columns', '4');
      await page.play('A1');
      await page.keys('ArrowDown', 'ArrowRight', 'Enter');
      await page.answer('Open');
      expect([page.squares.length, page.places(/blue/)]).toEqual([12, 'A1 B2']);
      await page.play('A1');
      expect(page.places(/blue/)).toBe('');
    });

    it('reads the text again under other rules', async () => {
      await type('220\n200\n000');
      expect(page.dialogText).toContain('only under the Three colors rules');
      await page.choose('Rules', 'Three colors');
      expect(browser.tab.spoken).toBe('3 rows by 3 columns. It can be solved.');
    });

    it('empties the board, and drops a drawing when the text changes', async () => {
      await type('##\n#.');
      await page.press('Empty board');
      expect(page.places(/, red/)).toBe('A1 B1 A2 B2');
      await type('##\n..');
      expect(page.places(/blue/)).toBe('A1 B1');
    });

    it('brings back what a smaller size or other rules hid', async () => {
      await page.choose('Rules', 'Three colors');
      await type('0000\n0000\n0000\n🟨001');
      const squares = page.squares;
      expect(page.places(/yellow/)).toBe('A4');
      await page.choose('Rows', '3');
      await page.choose('Rules', 'Classic');
      await page.choose('Rows', '4');
      await page.choose('Rules', 'Three colors');
      expect(page.squares).toEqual(squares);
    });

    it('names a short row where there is nothing to choose', async () => {
      await type('⬛⬜⬛\n⬜⬛\n⬛⬛⬜');
      expect(page.dialogText).toContain('Row 2 has 2 squares, but row 1 has 3.');
    });

    it('tells what was left out of the reading that is chosen', async () => {
      await type('* 0 1 1\n* 1 1 0\n* 0 1 0\nor\n.#\n##');
      await page.press('Board 1');
      expect(browser.tab.spoken).toContain('The bullets were left out.');
    });

    it('opens nothing from text with two readings, until one is chosen', async () => {
      await type('##\n#.\nor\n.#\n##');
      await page.answer('Open');
      expect([page.dialogs, page.places(/blue/)]).toEqual([['Open puzzle'], '']);
      await page.press('Board 2');
      await page.answer('Open');
      expect([page.dialogs, page.places(/blue/)]).toEqual([[], 'B1 A2 B2']);
    });

    it('gives a fault as the description of the field that it returns to, and in no other way', async () => {
      const fault = 'Row 2 has 2 squares, but row 1 has 3.';
      await type('110\n10\n000');
      await browser.wait(1000);
      expect(await page.description('textbox', 'Puzzle')).toBe('');
      await page.answer('Open');
      expect([page.focused, await page.description('textbox', 'Puzzle')]).toEqual([
        'Puzzle',
        fault,
      ]);
      expect(page.liveText).not.toContain(fault);
      expect(browser.tab.messages.join()).not.toContain(fault);
    });
  });

  describe('over a game in progress', () => {
    beforeEach(async () => {
      await page.open(THREE_MOVES);
      await page.play('A1');
    });

    it('comes back after "Keep playing", with the typed board', async () => {
      await open('##\n#.');
      await page.answer('Keep playing');
      expect(page.dialogs).toEqual(['Open puzzle']);
      expect((await page.find('textbox', 'Puzzle')).value).toBe('##\n#.');
      await page.answer('Cancel');
      expect(page.counters).toContain('Moves: 1');
    });

    it('comes back with the corrections too', async () => {
      await page.press('Open puzzle');
      await page.fill('textbox', 'Puzzle', '##\n#.');
      await page.play('B2');
      await page.answer('Open');
      await page.answer('Keep playing');
      await page.answer('Open');
      await page.answer('Quit game');
      expect(page.places(/blue/)).toBe('A1 B1 A2 B2');
    });

    it('asks only once', async () => {
      await open('##\n#.');
      await page.answer('Quit game');
      expect([page.dialogs, page.address, page.places(/blue/)]).toEqual([
        [],
        '/turn-red',
        'A1 B1 A2',
      ]);
    });

    it('asks nothing for a daily puzzle, which has a slot of its own', async () => {
      await open('https://example.org/#/turn-red/daily?date=2026-12-01');
      expect(page.text).toContain('Tuesday, December 1');
      await page.goTo('Free play');
      expect(page.counters).toContain('Moves: 1');
    });
  });
});
