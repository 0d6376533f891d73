import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';
import { MINI, THREE_MOVES } from '../shell/tab.testing';

const FIELD = 'Square or command';

describe('the typed field', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  let field: HTMLInputElement;

  async function openField(link = THREE_MOVES): Promise<void> {
    await page.open(link);
    field = await page.find('textbox', FIELD);
    page.square('A1').focus();
    page.sendKey('g');
  }

  /** All in one instant, as from a fast typist. */
  async function enter(...lines: string[]): Promise<void> {
    for (const line of lines) {
      field.value = line;
      field.form?.requestSubmit();
    }
    await browser.settle();
    // Each line may wait on what the one before it started.
    for (let line = 1; line < lines.length; line++) await browser.settle();
  }

  it('goes to a plain square and closes, before its reader has come', async () => {
    await openField();
    field.value = 'c3';
    field.form?.requestSubmit();
    expect(page.focused).toBe('C3, blue');
  });

  describe('after a plain square has closed it', () => {
    /** Each key goes where focus is, and is written there unless the page has taken it. */
    async function type(...lines: string[]) {
      for (const key of lines.flatMap((line) => [...line, 'Enter'])) {
        if (/^[A-Z]$/.test(key)) page.sendKey('Shift');
        const init = { key, shiftKey: /^[A-Z]$/.test(key), bubbles: true, cancelable: true };
        const isLeft = document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', init));
        if (!isLeft || document.activeElement !== field) continue;
        if (key === 'Enter') await enter(field.value);
        else field.value += key;
      }
      await browser.settle();
    }

    for (const [line, told] of [
      ['play C4', 'C4, water.'],
      ['Fire at C4.', 'C4, water.'],
      ['4c', ''],
      ['go to C4', 'C4, covered.'],
      ['gc4', ''],
      ['fire', 'B2, water.'],
    ]) {
      it(`takes "${line}" as a line, and no key of it as a shortcut`, async () => {
        await openField(MINI);
        await type('B2');
        expect(page.focused).toBe('B2, covered');
        await type(line);
        expect(told ? browser.tab.told : page.focused).toBe(told || 'C4, covered');
        expect(page.places(/water|ship|hint/)).toBe(/(\w\d), water/.exec(told)?.[1] ?? '');
      });
    }

    it('takes a square of column G, and deals nothing for the N of "hint"', async () => {
      await openField('/turn-red?size=8x8&board=c080000000000000');
      await type('B2', 'g3');
      expect(browser.tab.told).toBe('G3, red.');
      await type('close', 'gb2', 'hint');
      expect(browser.tab.told).toBe('Hint: press A1. 1 move to go.');
    });

    it('plays the square for Enter, and then leaves the keys to the board', async () => {
      await openField();
      await type('A1', '');
      expect(browser.tab.told).toBe('A1, red. 9 blue left.');
      await page.keys('u');
      expect(page.counters).toContain('Moves: 0');
    });

    it('moves on for an arrow', async () => {
      await openField();
      await type('B3');
      await page.keys('ArrowRight', 'r');
      expect([page.focused, browser.tab.told]).toEqual(['C3, blue', 'Row 3: A red, B to E blue.']);
    });

    it('opens Help at once for a question mark, which begins no line', async () => {
      await openField();
      await type('B3');
      await page.keys('?');
      expect(page.dialogs).toEqual(['TurnRed help']);
    });

    it('takes one letter alone for its shortcut', async () => {
      await openField();
      await type('B3', 'r');
      expect([page.focused, browser.tab.told]).toEqual(['B3, blue', 'Row 3: A red, B to E blue.']);
    });
  });

  it('stays open after a move, and then names a square without leaving', async () => {
    await openField();
    await enter('Play a one.', 'c3');
    expect(browser.tab.messages.slice(-2)).toEqual(['A1, red. 9 blue left.', 'C3, blue.']);
    expect((await page.find('button', 'Stay open')).ariaPressed).toBe('true');
    expect(page.focused).toBe(FIELD);
    await enter('close');
    expect(page.focused).toBe('C3, blue');
  });

  it('stays open from the start on request', async () => {
    await openField();
    await page.press('Stay open');
    await enter('b3', 'this row');
    expect(browser.tab.told).toBe('Row 3: A red, B to E blue.');
    expect(page.focused).toBe(FIELD);
  });

  it('moves the cursor, and not focus, for a jump and a hint', async () => {
    await openField(MINI);
    await enter('fire A1', 'next');
    expect([browser.tab.told, page.focused]).toEqual(['A2, covered.', FIELD]);
    await enter('fire D4', 'hint');
    expect(page.focused).toBe(FIELD);
    await page.keys('Escape');
    expect(page.focused).toBe('A2, covered, hint');
  });

  it('plays nothing that it is unsure of, says why, and gives the line back', async () => {
    await openField();
    await enter('play the 2');
    expect(field.ariaErrorMessageElements?.[0].textContent).toContain('“the” is not understood');
    expect([field.value, field.ariaInvalid]).toEqual(['play the 2', 'true']);
    expect(page.counters).toContain('Moves: 0');
    await enter('c3');
    expect(page.focused).toBe('C3, blue');
  });

  it('closes on a page with no game', async () => {
    await openField();
    await page.open('/turn-red/levels');
    expect(page.focused).toBe('Level 1, 3x3, par 1, not won');
  });

  it('takes "close" for a no, and goes back to the board', async () => {
    await openField();
    await enter('play C3', 'new game', 'close');
    expect([page.focused, page.counters[0]]).toEqual(['C3, red', 'Moves: 1']);
  });

  it('reads back the last messages, newest first, and takes the next line', async () => {
    await openField();
    await enter('play A1', 'row 3', 'messages', 'messages');
    expect(browser.tab.shown).toMatch(/^Row 3: A red, B to E blue\. A1, red\. 9 blue left\./);
    expect(browser.tab.shown.match(/Row 3/g)).toHaveSize(1);
    expect(page.focused).toBe(FIELD);
  });

  it('asks the question of a new game itself, and waits for a clear answer', async () => {
    await openField();
    await enter('play A1', 'new game');
    expect(browser.tab.told).toBe(
      'Quit this TurnRed game? Your moves in this game will be lost. Answer yes or no.',
    );
    await enter('play C3');
    expect(browser.tab.told).toBe('Answer yes or no first. Quit this TurnRed game?');
    await enter('no');
    expect(page.counters).toContain('Moves: 1');
    await enter('new game', 'yes', 'play J10');
    expect(browser.tab.told).toMatch(/^J10, /);
    expect([page.dialogs, page.focused]).toEqual([[], FIELD]);
  });

  it('takes closing for a no, and leaves later questions to their dialog', async () => {
    await openField();
    await enter('play A1', 'new game');
    await page.keys('Escape');
    expect(browser.tab.told).toBe('Nothing has changed.');
    await page.keys('n');
    expect(page.dialogs).toEqual(['Quit this TurnRed game?']);
    await page.answer('Keep playing');
  });

  it('has focus again after a dialog that it opened', async () => {
    await openField();
    await enter('help');
    expect(page.dialogs).toEqual(['TurnRed help']);
    await page.keys('Escape');
    await page.letDialogGo();
    expect(page.focused).toBe(FIELD);
  });
});
