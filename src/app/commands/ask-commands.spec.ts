import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';
import { CLASSIC, MINI, THREE_MOVES } from '../shell/tab.testing';

const QUESTIONS = [
  ['S', 'Status', '5 rows by 5 columns. 0 moves. 12 blue left. Par 3.'],
  ['R', 'This row', 'Row 1: A to B blue, C to E red.'],
  ['C', 'This column', 'Column A: 1 to 2 blue, 3 to 5 red.'],
  [
    'B',
    'Whole board',
    'Blue squares. Row 1: A to B. Row 2: A, C. Row 3: B to E. Row 4: C to E. Row 5: E.',
  ],
  ['A', 'Around this square', 'A1, blue. Above: edge. Below: blue. Left: edge. Right: blue.'],
];

describe('asking about the game', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  it('has a key and a button for each question', async () => {
    await page.open(THREE_MOVES);
    page.square('A1').focus();
    for (const [key, , answer] of QUESTIONS) {
      await page.keys(key.toLowerCase());
      expect(browser.tab.told).toBe(answer);
    }
    for (const [key, name, answer] of QUESTIONS) {
      expect((await page.find('button', name)).ariaKeyShortcuts).toBe(key);
      await page.press(name);
      expect(browser.tab.told).toBe(answer);
    }
  });

  it('jumps with J between the squares that need work', async () => {
    await page.open(THREE_MOVES);
    page.square('A1').focus();
    await page.keys('j', 'j', 'j');
    expect(page.focused).toBe('C2, blue');
    await page.keys('Shift+J');
    expect(page.focused).toBe('A2, blue');
  });

  it('takes the same keys in Battleship', async () => {
    await page.open(MINI);
    await page.play('A1', 'B1');
    await page.keys('b');
    expect(browser.tab.told).toBe('Vertical ship: A1. Water squares. Row 1: B.');
    await page.keys('Home', 'j');
    expect(page.focused).toBe('A2, covered');
    await page.keys('u');
    expect(browser.tab.told).toBe('Battleship has no undo.');
  });

  it('gives B and J to the marks while the solution is shown', async () => {
    await page.open(THREE_MOVES);
    await page.press('Show solution');
    page.square('A1').focus();
    await page.keys('b');
    expect(browser.tab.told).toBe('Blue, press: A1, C3, E4.');
    for (const place of ['C3', 'E4', 'A1']) {
      await page.keys('j');
      expect(page.focused).toBe(`${place}, blue, press`);
    }
    await page.press('Next marked square');
    expect(page.focused).toBe('C3, blue, press');
  });

  it('jumps to where the rest of a wounded ship would fit, and on once it is sunk', async () => {
    const stops = async (jumps: number) => {
      const places: string[] = [];
      while (places.length < jumps) {
        await page.keys('j');
        places.push(page.focused.split(',')[0]);
      }
      return places.join(' ');
    };
    await page.open(CLASSIC);
    await page.play('E3');
    expect(await stops(5)).toBe('F3 E4 E2 D3 F3');
    await page.play('G3', 'B3', 'E4');
    expect(await stops(3)).toBe('E5 E2 E5');
    await page.play('E2', 'E5');
    expect(await stops(2)).toBe('F5 G5');
  });

  it('leads with the wounded ships, and gives the lengths of those afloat', async () => {
    await page.open(CLASSIC);
    await page.play('D8', 'E8', 'C6', 'C5', 'A1', 'B1');
    expect(browser.tab.told).toBe('B1, water.');
    await page.keys('b');
    expect(browser.tab.told).toBe(
      'Submarine: C5, C6. Water squares. Row 1: A to B. Destroyer, sunk: D8, E8.',
    );
    await page.keys('s');
    expect(browser.tab.told).toContain(
      'Lengths afloat: carrier 5, battleship 4, cruiser 3, submarine 3.',
    );
  });
});
