import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';
import { MINI, THREE_MOVES } from '../shell/tab.testing';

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
    expect(browser.tab.told).toBe('Row 1: A vertical ship, B water.');
    await page.keys('Home', 'j');
    expect(page.focused).toBe('C1, covered');
    await page.keys('u');
    expect(browser.tab.told).toBe('Battleship has no undo.');
  });
});
