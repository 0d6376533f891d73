import { TestBed } from '@angular/core/testing';
import { Announcer } from '../platform/announcer.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { SettingsService } from '../preferences/settings.service';
import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';
import { THREE_MOVES } from '../shell/tab.testing';

const FIELD = 'Square or command';

describe('a control, typed by its label', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  async function open(link) {
    await page.open(link);
    await page.press('Go to square');
  }

  /** As dictation does, it writes wherever focus is. */
  async function enter(...lines) {
    for (const line of lines) {
      expect(page.focused).withContext(`before "${line}"`).toBe(FIELD);
      const field = document.activeElement as HTMLInputElement;
      field.value = line;
      field.form?.requestSubmit();
      await page.letDialogGo();
    }
  }

  it('goes from a level to the next, to the list and to another game', async () => {
    await open('/turn-red/levels/classic/1');
    await enter('hint', 'play', 'next level');
    expect(page.address).toBe('/turn-red/levels/classic/2');
    await enter('levels');
    expect(page.address).toBe('/turn-red/levels');
    await enter('Level one.');
    expect(browser.tab.told).toMatch(/^Which one\? Classic Level 1, /);
    await enter('classic level 1');
    expect(page.address).toBe('/turn-red/levels/classic/1');
    await enter('battleship', 'versus', 'hard');
    expect((await page.find('radio', 'Hard')).checked).toBe(true);
    await enter('start battle', 'fire A1');
    expect(page.squares[0]).not.toContain('covered');
  });

  it('leaves the free game alone on a screen that has no game', async () => {
    await open(THREE_MOVES);
    await enter('play A1', 'levels', 'undo', 'play C3', 'free play');
    expect(page.counters).toContain('Moves: 1');
  });

  it('closes the Help that it opened', async () => {
    await open(THREE_MOVES);
    await enter('help');
    expect(page.dialogs).toEqual(['TurnRed help']);
    await enter('close');
    expect([page.dialogs, page.focused]).toEqual([[], FIELD]);
  });

  it('reads Help a section at a time', async () => {
    await open(THREE_MOVES);
    await enter('help', 'what can I say');
    expect(browser.tab.spoken).toContain('Read on');
    const announce = spyOn(TestBed.inject(Announcer).region, 'announce');
    await enter('read on', 'down', 'up');
    const [first, second, third] = announce.calls.allArgs().map(([text]) => text);
    expect([first.slice(0, 6), second === first, third]).toEqual(['Rules.', false, first]);
    expect(browser.tab.messages).not.toContain(first);
  });

  it('sets every kind of option, and says what it did', async () => {
    await open(THREE_MOVES);
    await enter('options', 'dark');
    expect(browser.tab.spoken).toBe('Theme: Dark.');
    await enter('print square names');
    expect(browser.tab.spoken).toBe('Print square names: on.');
    await enter('rows seven', 'goal color #00aa00', 'language Deutsch');
    await page.answer('OK');
    expect(TestBed.inject(SettingsService).saved).toEqual(
      jasmine.objectContaining({
        ...{ theme: 'dark', squareNames: true, language: 'de' },
        ...{ rows: 7, goalColor: '#00aa00' },
      }),
    );
  });

  it('sets a checkbox that is told on or off, whatever it was', async () => {
    await open(THREE_MOVES);
    await enter('options');
    for (const state of ['off', 'on', 'on', 'off']) {
      await enter(`print square names ${state}`);
      expect(browser.tab.spoken).toBe(`Print square names: ${state}.`);
    }
  });

  it('takes yes for a question that a dialog led to', async () => {
    await open('/sonar');
    await enter('hint', 'play', 'options', '8x8', 'ok');
    expect(page.dialogs).toEqual(['Quit this Sonar game?']);
    await enter('yes please');
    expect([page.dialogs, page.squares.length]).toEqual([[], 64]);
  });

  it('keeps what is typed while a dialog is on its way', async () => {
    await open(THREE_MOVES);
    await enter('status');
    const field = document.activeElement as HTMLInputElement;
    void TestBed.inject(DialogService).confirm({
      title: 'Go?',
      text: '',
      no: 'Stay',
      yes: 'Leave',
    });
    field.dispatchEvent(new InputEvent('beforeinput'));
    field.value = 'what can I say';
    page.sendKey('Enter', field);
    field.value = 'lea';
    await page.letDialogGo();
    expect(browser.tab.spoken).toBe('Labels that you can use: Stay, Leave.');
    expect([field.value, (document.activeElement as HTMLInputElement).value]).toEqual(['', 'lea']);
  });

  it('plays no line on the page that was typed ahead of the calendar', async () => {
    await open(THREE_MOVES);
    await enter('status');
    const field = document.activeElement as HTMLInputElement;
    const past = await page.find('button', 'Past puzzles');
    field.focus();
    past.click();
    field.dispatchEvent(new InputEvent('beforeinput'));
    field.value = 'play B2';
    page.sendKey('Enter', field);
    await page.letDialogGo();
    await page.answer('Close');
    await page.keys('Shift');
    expect(page.counters).toContain('Moves: 0');
  });

  for (const closer of ['ok', 'close']) {
    it(`keeps what is typed ahead of "${closer}" for the page`, async () => {
      await open(THREE_MOVES);
      await enter('options');
      const field = document.activeElement as HTMLInputElement;
      for (const line of [closer, 'play A1', 'play C3']) {
        field.value = line;
        field.form?.requestSubmit();
      }
      field.value = 'play E';
      await page.letDialogGo();
      expect(page.dialogs).toEqual([]);
      expect(page.counters).toContain('Moves: 2');
      expect((document.activeElement as HTMLInputElement).value).toBe('play E');
    });
  }

  it('changes nothing on a line that it cannot follow, and lists what it can', async () => {
    await open(THREE_MOVES);
    await enter('options', 'rows many');
    expect(browser.tab.spoken).toBe('Nothing has changed: Rows cannot be “many”.');
    expect((document.activeElement as HTMLInputElement).value).toBe('rows many');
    await enter('rows '.repeat(20));
    expect(browser.tab.spoken).toBe('Nothing has changed: that line is too long.');
    await enter('play A1');
    expect(browser.tab.spoken).toContain('Nothing here has that label.');
    await enter('what can I say');
    expect(browser.tab.spoken).toMatch(/Speak aloud.*Rows.*OK/);
    await enter('close', 'What can I say?');
    expect(browser.tab.told).toMatch(/“play B2”.*Undo.*Whole board.*Battleship/);
    expect(page.counters).toContain('Moves: 0');
  });

  it('moves by direction, reads a named line, and plays only a square that was just named', async () => {
    await open(THREE_MOVES);
    await enter('status', 'play');
    expect(browser.tab.told).toContain('Which square?');
    await enter('up');
    expect(browser.tab.told).toBe('Top edge.');
    await enter('row 3');
    expect(browser.tab.told).toBe('Row 3: A red, B to E blue.');
    await enter('right', 'right', 'press');
    expect(browser.tab.told).toMatch(/^C3, red/);
    await enter('press', 'undo that');
    expect(page.counters).toContain('Moves: 0');
  });
});
