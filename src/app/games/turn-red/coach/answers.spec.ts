import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { THREE_MOVES } from '../../../shell/tab.testing';

describe('TurnRed’s own commands', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  it('Explain marks its square and moves there, through a reload, and counts as help', async () => {
    await page.open('/turn-red?size=3x3&board=5d0');
    await page.press('Explain');
    expect(browser.tab.told).toBe('Next: B2. It clears B1 above it.');
    expect(page.focused).toBe('B2, blue, hint');
    await page.reload();
    expect(page.places(/hint/)).toBe('B2');
    await page.play('B2');
    expect(browser.tab.told).toContain('1 hint used.');
    await page.keys('e');
    expect(browser.tab.told).toMatch(/^You won in 1 move/);
  });

  it('Explain names all that the bottom row calls for', async () => {
    await page.open('/turn-red?size=5x5&board=0000088');
    await page.press('Explain');
    expect(browser.tab.told).toBe(
      'Next: A1. To clear the bottom row, press A1 and B1 in the top row, then clear the rows again.',
    );
  });

  it('Explain cures the last two rows under Wrap-around', async () => {
    await page.open('/turn-red?rules=wrap&size=3x4&squares=110110001000');
    await page.play('A2', 'B2', 'D2');
    await page.press('Explain');
    expect(browser.tab.told).toMatch(/^Next: \w[13]\. To clear the last two rows, press /);
  });

  it('Explain takes Diagonal one checkerboard color at a time', async () => {
    await page.open('/turn-red?rules=diagonal&size=3x3&squares=111010101');
    await page.press('Explain');
    expect(browser.tab.told).toBe(
      'Take A1’s half of the checkerboard as a puzzle of its own. Next: B2. It clears A1, above and to the left.',
    );
    await page.play('B2');
    await page.press('Explain');
    expect(browser.tab.told).toMatch(/^Take B1’s half .* Next: C2\./);
  });

  it('What if tells of the square that had focus as it was asked, and presses nothing', async () => {
    await page.open('/turn-red?size=3x3&board=5d0');
    const squares = page.squares;
    page.square('A1').focus();
    await page.keys('w', 'ArrowRight', 'ArrowDown');
    expect(browser.tab.told).toBe(
      'Pressing A1 would turn A2 and B1 red; A1 blue. Then: 4 blue left.',
    );
    await page.press('What if');
    expect(browser.tab.told).toBe(
      'Pressing B2 would turn B2, B1, B3, A2, and C2 red. That would win.',
    );
    expect(page.squares).toEqual(squares);
  });

  it('drop an answer that a move has overtaken', async () => {
    await page.open(THREE_MOVES);
    page.square('A1').focus();
    await page.keys('e', 'Enter');
    expect([browser.tab.told, page.places(/hint/)]).toEqual(['A1, red. 9 blue left.', '']);
  });

  it('My presses marks those in effect, keeps up, outlasts a reload, and is not help', async () => {
    await page.open(THREE_MOVES);
    await page.play('C3', 'B5', 'A1', 'B5');
    await page.keys('p');
    expect(browser.tab.told).toBe('2 moves still in effect: A1 and C3.');
    await page.keys('u');
    await page.reload();
    expect(page.places(/pressed/)).toBe('A1 C3 B5');
    expect((await page.find('button', 'My presses')).ariaPressed).toBe('true');
    await page.play('B5', 'E4');
    expect(browser.tab.told).toContain('No hints used.');
    await page.press('My presses');
    expect(page.places(/pressed/)).toBe('');
  });

  it('each have a line in Help', async () => {
    await page.open(THREE_MOVES);
    await page.press('Help');
    expect(page.dialogText).toMatch(
      /Explain Gives .+? E New game .+? What if Says .+? W My presses Marks .+? P /,
    );
  });
});
