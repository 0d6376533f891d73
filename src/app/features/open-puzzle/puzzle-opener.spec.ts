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
