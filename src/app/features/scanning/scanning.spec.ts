import { TestBed } from '@angular/core/testing';
import { savedBattle } from '../../games/battleship/versus/battles.testing';
import { SIX, SIX_SHIPS } from '../../games/sonar/links.testing';
import { installFakeSpeech } from '../../platform/speech.testing';
import { Values } from '../../preferences/option-set';
import { SettingsService } from '../../preferences/settings.service';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { MINI, THREE_MOVES } from '../../shell/tab.testing';
import { pageStops } from './page-stops';
import { Stop } from './stop';

const GUARD_MS = 500;

describe('switch scanning', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const settings = () => TestBed.inject(SettingsService);
  const highlights = () => document.querySelectorAll('[appHighlight]:not(.passed)').length;

  async function open(address: string, chosen: Values = { scanning: 'two' }) {
    settings().save(chosen);
    await page.open(address);
  }

  /** The names of the next stops. */
  async function steps(count: number, step = () => page.keys(' ')) {
    const names: string[] = [];
    while (names.length < count) names.push(await step().then(() => page.focused));
    return names;
  }

  /** Steps to each stop in turn, by the start of its name, and chooses it. */
  async function choose(...names: string[]) {
    for (const name of names) {
      const passed = [page.focused];
      while (!page.focused.startsWith(name) || highlights() === 0) {
        if (passed.length > 30) throw new Error(`No "${name}" among: ${passed.join(' | ')}`);
        passed.push(...(await steps(1)));
      }
      await page.keys('Enter');
      await browser.wait(GUARD_MS);
    }
  }

  describe('with two switches', () => {
    it('aims at either sea of a battle by its name', async () => {
      browser.storage.write('battleship.versus', savedBattle('easy', 1));
      await open('/battleship/versus');
      await choose('Commands', 'Ask', 'Choose a square', 'Your fleet', 'Row 2', 'B2');
      expect(browser.tab.spoken).toBe('The cursor is on B2.');
    });

    it('offers the square of a Sonar hint first', async () => {
      await open(SIX);
      await choose('Commands', 'Hint');
      const names = pageStops(() => null).map(({ anchor }) => anchor.textContent);
      expect(names[0]).toMatch(/unknown, hint/);
    });

    it('steps through groups and rows, then squares, with a way back', async () => {
      await open(MINI);
      expect(browser.tab.messages.join()).toContain('Space steps and Enter chooses');
      expect((await steps(9)).join(' | ')).toBe(
        'Commands | Row 1 | Row 2 | Row 3 | Row 4 | Ways to play | Games, help and options | Turn off scanning | Commands',
      );
      await choose('Row 2');
      expect(page.focused).toBe('A2, covered');
      expect((await steps(5)).slice(2)).toEqual(['D2, covered', 'Back', 'A2, covered']);
      await choose('Back');
      expect([page.focused, highlights()]).toEqual(['Row 2', 1]);
    });

    it('keeps the stop that focus leaves on the page, unseen, for one more step', async () => {
      await open(MINI);
      await steps(1);
      const commands = document.activeElement as Element;
      await steps(1);
      expect([commands.isConnected, getComputedStyle(commands).opacity]).toEqual([true, '0']);
      await steps(1);
      expect(commands.isConnected).toBeFalse();
      await page.keys('Escape');
      expect(document.querySelector('[appHighlight]')).toBeNull();
    });

    it('skips spent squares and rows, and enters no row for its last square', async () => {
      await open(MINI);
      await choose('Row 3', 'B3');
      await page.play('A3', 'C3', 'D3', 'B1', 'C1', 'D1', 'B2');
      expect(await steps(4)).toEqual(['Commands', 'A1, covered', 'Row 2', 'Row 4']);
      await choose('Row 2');
      expect(await steps(1)).toEqual(['C2, covered']);
    });

    it('offers the squares beside a hit first', async () => {
      await open(MINI);
      await choose('Row 2', 'A2');
      expect(await steps(3)).toEqual(['A1, covered', 'A3, covered', 'Commands']);
      await choose('A1');
      expect(browser.tab.told).toMatch(/^A1, vertical ship, sunk\./);
    });

    it('keeps the many squares of a solution in one group', async () => {
      await open('/turn-red?size=5x5&board=ffffff8');
      await choose('Commands', 'More', 'Show solution');
      await choose('Likely squares');
      expect(page.focused).toMatch(/^[A-E]1 to [A-E][12]$/);
    });

    it('aims a question at any square, and does not play it', async () => {
      await open(THREE_MOVES);
      await choose('Commands', 'Ask the board', 'Choose a square', 'Row 4', 'B4');
      expect(browser.tab.told).toBe('The cursor is on B4.');
      await choose('What if');
      expect(browser.tab.told).toContain('B4');
      await choose('Choose a square', 'Back', 'Status');
      expect(browser.tab.told).toContain('0 moves');
    });

    it('aims at a square that has been played, too', async () => {
      await open(MINI);
      await choose('Row 3', 'B3', 'Commands', 'Ask the board', 'Choose a square', 'Row 3', 'B3');
      await choose('Around this square');
      expect(browser.tab.told).toMatch(/^B3, water\. Above: /);
    });

    it('warns before the file picker, which it cannot reach', async () => {
      const picker = spyOn(HTMLInputElement.prototype, 'showPicker');
      await open(MINI);
      await choose('Commands', 'More', 'Import');
      expect(page.dialogs).toEqual(['Open the file picker?']);
      await choose('Stay here');
      expect(picker).not.toHaveBeenCalled();
      await choose('Commands', 'More', 'Import', 'Open the picker');
      expect(picker).toHaveBeenCalledTimes(1);
    });

    it('copies a challenge, since it could not close a share sheet', async () => {
      const share = jasmine.createSpy();
      const copy = spyOn(navigator.clipboard, 'writeText').and.resolveTo();
      Object.assign(navigator, { share });
      browser.storage.write('battleship.versus', savedBattle('easy'));
      await open('/battleship/versus');
      await choose('Side panel', 'By link', 'Back', 'Commands', 'Send challenge');
      Reflect.deleteProperty(navigator, 'share');
      expect([share.calls.count(), copy.calls.count()]).toEqual([0, 1]);
    });

    it('puts a held ship back', async () => {
      browser.storage.write('battleship.versus', savedBattle('easy'));
      await open('/battleship/versus');
      await choose('Row 4', 'C4', 'Commands', 'Turn ship', 'Commands', 'Put back');
      expect(browser.tab.told).toBe('Put back. Cruiser, C3 to C5, down.');
    });

    it('places a fleet, passes the device and fires', async () => {
      browser.storage.write('battleship.versus', savedBattle('easy'));
      await open('/battleship/versus');
      await choose(
        'Side panel',
        'Two players',
        'Back',
        'Row 4',
        'C4',
        'Commands',
        'Turn ship',
        'Row 7',
        'C7',
      );
      // The ship follows the highlight, and at A7 the edge has shifted the grip to its bow.
      expect(browser.tab.told).toBe('Cruiser, C7 to E7, across. Placed.');
      await choose('Commands', 'Start battle', 'Ready', 'Commands', 'Start battle', 'Row 3', 'B3');
      expect(browser.tab.told).toBe(
        'Player 1 fired at B3, hit. Player 2’s turn. Fire at Player 1’s waters.',
      );
    });

    it('chooses house rules, and aims and fires a salvo', async () => {
      browser.storage.write('battleship.versus', savedBattle('two'));
      await open('/battleship/versus');
      await choose(
        'Side panel',
        'House rules',
        'Sea',
        'Small',
        'Back',
        'Turns',
        'Salvo',
        'Back',
        'Done',
      );
      await choose('Commands', 'Start battle', 'Ready', 'Commands', 'Start battle');
      await choose('Row 1', 'A1', 'Row 2', 'A2', 'Row 3', 'A3', 'Commands', 'Fire salvo');
      expect(browser.tab.spoken).toContain('Player 2’s turn.');
    });

    it('skips an unavailable command, undoes, and goes to a hint', async () => {
      await open(THREE_MOVES);
      await choose('Commands');
      expect(page.focused).toBe('Hint');
      await choose('Back', 'Row 2', 'B2', 'Commands', 'Undo');
      expect(browser.tab.told).toContain('Undid B2');
      await choose('Commands', 'Hint');
      await page.keys('Enter');
      expect(browser.tab.told).toMatch(/^(A1|C3|E4), /);
    });

    it('counts a held switch once, and ignores a second press just after a choice', async () => {
      await open(THREE_MOVES);
      await choose('Row 1');
      await page.keys('Enter', 'Enter');
      await browser.wait(GUARD_MS - 1);
      await page.keys('Enter');
      await browser.wait(1);
      for (const key of ['Enter', ' '])
        page.square('A1').dispatchEvent(new KeyboardEvent('keydown', { key, repeat: true }));
      await browser.settle();
      expect(page.counters[0]).toBe('Moves: 1');
      expect(page.focused).toMatch(/^A1/);
    });

    it('answers the quit question', async () => {
      await open(THREE_MOVES);
      await choose('Row 1', 'A1', 'Commands', 'New game');
      expect(await steps(2)).toEqual(['Quit game', 'Keep playing']);
      await choose('Quit game');
      expect(page.squares).toHaveSize(100);
      expect(await steps(1)).toEqual(['Commands']);
    });

    it('puts the win card first', async () => {
      await open(THREE_MOVES);
      await choose('Row 1', 'A1', 'Row 3', 'C3', 'Row 4', 'E4');
      expect((await steps(4)).slice(1)).toEqual(['Share result', 'Review', 'Close result']);
      await choose('Close result');
      expect(await steps(1)).toEqual(['Commands']);
    });

    it('puts an open tray first, with the button that closes it', async () => {
      await open(THREE_MOVES);
      await choose('Commands', 'Ask');
      expect(await steps(2)).toEqual(['Choose a square, without playing it', 'Status']);
      await choose('Status');
      expect(browser.tab.told).toContain('5 rows by 5 columns');
      await choose('Ask');
      expect(await steps(1)).toEqual(['Commands']);
    });

    it('opens a level from its pack and its line', async () => {
      await open('/turn-red/levels');
      await choose('Classic', 'Level 1 to', 'Level 3,');
      expect(page.address).toBe('/turn-red/levels/classic/3');
    });

    it('opens Notes, scrolls it and closes it', async () => {
      await open('/turn-red/learn/8');
      await choose('Commands', 'Notes', 'Read on');
      expect(document.activeElement?.scrollTop).toBeGreaterThan(0);
      await choose('Close notes', 'Row 2', 'D2');
      expect(page.counters[0]).toBe('Moves: 1');
    });

    it('scrolls Help, and closes it and Statistics', async () => {
      await open(THREE_MOVES);
      await choose('Games, help', 'Help', 'Read on');
      expect(document.activeElement?.scrollTop).toBeGreaterThan(0);
      await choose('Close', 'Games, help', 'Statistics', 'TurnRed', 'Previous month');
      expect(browser.tab.spoken).toContain('November 2026');
      await choose('Back', 'Close');
      expect(page.dialogs).toEqual([]);
    });

    it('sets a radio button and a slider in Options', async () => {
      await open(THREE_MOVES);
      await choose('Games, help', 'Options', 'Switch scanning', 'One switch');
      await choose('Time per step', 'Decrease', 'Decrease');
      expect(browser.tab.spoken).toBe('0.8 s');
      await choose('Back', 'Back', 'OK');
      expect(settings().saved).toEqual(
        jasmine.objectContaining({ scanning: 'one', scanStep: 800 }),
      );
    });

    it('turns itself off only once another means has confirmed it', async () => {
      await open(THREE_MOVES);
      await choose('Turn off scanning');
      expect([page.focused, highlights()]).toEqual(['Keep scanning', 0]);
      await page.strike(' ');
      await browser.wait(1000);
      await choose('Commands', 'Turn off scanning');
      await page.answer('Turn off');
      expect([settings().saved.scanning, highlights()]).toEqual(['off', 0]);
      await page.keys(' ');
      expect(page.counters[0]).toBe('Moves: 1');
    });

    it('lets Escape cancel a dialog, and then turn scanning off', async () => {
      await open(THREE_MOVES);
      await choose('Games, help', 'Help');
      await page.keys('Escape');
      await page.letDialogGo();
      expect([page.dialogs, settings().saved.scanning]).toEqual([[], 'two']);
      await page.keys(' ', ' ', 'Escape');
      expect(browser.tab.told).toBe('Switch scanning is off.');
      expect(page.focused).toMatch(/^A1,/);
    });
  });

  describe('with one switch', () => {
    const tick = () => browser.wait(1000);

    it('waits for OK before it takes a key from whoever sets it up', async () => {
      await open(THREE_MOVES, {});
      await page.press('Options');
      await page.press('One switch', 'radio');
      expect(await steps(3, tick)).toEqual(['One switch', 'One switch', 'One switch']);
      expect(highlights()).toBe(0);
      await page.answer('OK');
      expect(browser.tab.told).toContain('Switch scanning is on.');
      await browser.wait(1500);
      expect(page.focused).toBe('Commands');
    });

    describe('a change that the switch has made', () => {
      const radio = (name) => () => page.press(name, 'radio');
      const hurry = () => page.keys('Tab').then(() => page.fill('slider', 'Time per step', 300));

      async function change(edit) {
        await open(THREE_MOVES, { scanning: 'one' });
        await page.press('Options');
        await edit();
        (await page.find('button', 'OK')).focus();
        await page.keys('Enter');
        await page.letDialogGo();
        await page.letDialogGo();
      }

      for (const [control, question] of [
        ['Two switches', 'Keep two switches?'],
        ['Off', 'Turn off switch scanning?'],
      ] as const) {
        it(`goes back by itself after ${control}, and is not saved meanwhile`, async () => {
          await change(radio(control));
          expect([page.dialogs, settings().saved.scanning]).toEqual([[question], 'one']);
          await browser.wait(30_000);
          await page.letDialogGo();
          expect([page.dialogs, settings().saved.scanning]).toEqual([[], 'one']);
          expect(new Set(await steps(4, tick)).size).toBeGreaterThan(2);
        });
      }

      it('goes back by itself from a much shorter step', async () => {
        await change(hurry);
        expect([page.dialogs, settings().saved.scanStep]).toEqual([['Keep this speed?'], 1000]);
        await browser.wait(30_000);
        await page.letDialogGo();
        expect([page.dialogs, settings().saved.scanStep]).toEqual([[], 1000]);
      });

      it('keeps a much shorter step once it has been used', async () => {
        await change(hurry);
        await browser.wait(300 + GUARD_MS);
        expect(page.focused).toBe('Keep this speed');
        await page.keys(' ');
        await page.letDialogGo();
        expect([page.dialogs, settings().saved.scanStep]).toEqual([[], 300]);
      });

      it('holds once both switches have been used', async () => {
        await change(radio('Two switches'));
        await browser.wait(GUARD_MS);
        expect(page.focused).toBe('Back to one switch');
        await choose('Keep two switches');
        await browser.wait(30_000);
        expect([page.dialogs, settings().saved.scanning]).toEqual([[], 'two']);
      });
    });

    it('steps at the pace that is set, and takes a click anywhere as the switch', async () => {
      await open(THREE_MOVES, { scanning: 'one', scanStep: 2000 });
      await browser.wait(2000 + GUARD_MS);
      expect(await steps(4, tick)).toEqual(['Commands', 'Row 1', 'Row 1', 'Row 2']);
      for (const type of ['pointerdown', 'click']) {
        const init = { bubbles: true, isPrimary: true, detail: 1 };
        page.square('E5').dispatchEvent(new PointerEvent(type, init));
      }
      await browser.settle();
      expect([page.focused.slice(0, 2), page.counters[0]]).toEqual(['A2', 'Moves: 0']);
    });

    it('rests after three empty loops, and wakes without choosing', async () => {
      await open(MINI, { scanning: 'one' });
      await browser.wait(GUARD_MS);
      const names = await steps(27, tick);
      expect(names.filter((name) => name === 'Turn off scanning')).toHaveSize(3);
      expect(names.slice(24)).toEqual(Array(3).fill(jasmine.stringContaining('is paused')));
      await page.keys(' ');
      expect(page.focused).toBe('Commands');
    });

    it('solves Sonar', async () => {
      await open(SIX, { scanning: 'one' });
      await browser.wait(GUARD_MS);
      for (const place of SIX_SHIPS.flatMap((ship) => [ship, ship])) {
        for (let step = 0; step < 40 && !page.focused.startsWith(place); step++) {
          const isOnTheWay = page.focused === `Row ${place[1]}`;
          const isAstray = page.focused === 'Back';
          if (isOnTheWay || isAstray) await page.keys(' ');
          await (isOnTheWay || isAstray ? browser.wait(GUARD_MS) : tick());
        }
        await page.keys(' ');
        await browser.wait(GUARD_MS);
      }
      expect(browser.tab.messages.join()).toContain('You found the fleet.');
    });

    it('rests in a hidden tab', async () => {
      await open(MINI, { scanning: 'one' });
      const hidden = spyOnProperty(document, 'hidden').and.returnValue(true);
      document.dispatchEvent(new Event('visibilitychange'));
      hidden.and.returnValue(false);
      await browser.wait(5000);
      expect(page.focused).toContain('is paused');
    });

    it('lets Speak aloud finish before it steps', async () => {
      const speech = installFakeSpeech();
      spyOnProperty(document.documentElement, 'lang').and.returnValue('en');
      try {
        await open(MINI, { scanning: 'one', speakAloud: true });
        await steps(3, tick);
        expect(highlights()).toBe(0);
        speech.finish();
        await browser.wait(100);
        await browser.wait(500);
        expect(page.focused).toBe('Commands');
        // This speech never ends.
        await browser.wait(50);
        await browser.wait(20_000);
        expect(await steps(3, tick)).toContain('Row 1');
      } finally {
        speech.restore();
      }
    });
  });

  /** The steps to each square, where `before` is the one that leaves the last move. */
  const stepsToSquares = (loop: readonly Stop[], before = 1): number[] =>
    loop.flatMap(({ control, inside = [] }, index) =>
      control?.role === 'gridcell' ? before + index : stepsToSquares(inside, before + index),
    );

  for (const [side, average, most] of [
    [10, 11, 20],
    [32, 11.125, 20],
  ]) {
    it(`reaches a square of ${side}x${side} in ${average} steps on average`, async () => {
      await open('/turn-red', { rows: side, columns: side });
      const counts = stepsToSquares(pageStops(fail));
      expect(counts).toHaveSize(side * side);
      expect(counts.reduce((sum, count) => sum + count) / counts.length).toBe(average);
      expect(Math.max(...counts)).toBe(most);
    });
  }
});
