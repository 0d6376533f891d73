import { TestBed } from '@angular/core/testing';
import { SettingsService } from '../../preferences/settings.service';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { SIX, SIX_SHIPS, TWO_WAYS } from './links.testing';
import { SonarService } from './sonar.service';

describe('Sonar', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const at = async (place: string, ...keys: string[]) => {
    page.square(place).focus();
    await page.keys(...keys);
    return browser.tab.told;
  };
  const markShips = async (...places: string[]) => {
    for (const place of places) await at(place, '1');
  };
  const type = async (...lines: string[]) => {
    for (const line of lines) {
      await page.fill('textbox', 'Square or command', line);
      await page.press('Go');
    }
    return browser.tab.told;
  };

  beforeEach(() => page.open(SIX));

  it('steps a square through water, ship and unknown, and leaves a given alone', async () => {
    const told: string[] = [];
    for (const place of ['A1', 'A1', 'A1', 'C3']) {
      await page.play(place);
      told.push(browser.tab.told);
    }
    expect(told).toEqual([
      'A1, water.',
      'A1, ship.',
      'A1, unknown.',
      'C3, ship. It is given, and cannot be changed.',
    ]);
    expect(page.squares).toContain('C5, ship, given, bottom end');
  });

  it('marks with 0, 1 and Delete, on the board alone, and not with letter keys off', async () => {
    expect([await at('A2', '0'), await at('A1', 'Shift+1'), await at('A2', 'Delete')]).toEqual([
      'A2, water.',
      'A1, ship.',
      'A2, unknown.',
    ]);
    await at('A1');
    page.sendKey('Delete', await page.find('button', 'Hint'));
    TestBed.inject(SettingsService).save({ letterKeys: false });
    await at('A1', '0', 'f');
    expect([page.places(/^A1, ship/), page.places(/water/)]).toEqual(['A1', '']);
    await page.press('Mark water');
    expect(page.places(/water/)).toBe('A1');
  });

  it('fills the line that is complete with F, and the column with Shift+F, each as one move', async () => {
    expect(await at('D1', 'f')).toBe('D1 to D6, water.');
    expect(await at('A3', 'f')).toBe('4 squares from A3 to F3, water.');
    expect(await at('A3', 'u')).toBe('Undid 4 squares from A3 to F3, unknown.');
    expect(await at('F3', 'Shift+F')).toBe('F1 to F6, water.');
    expect(await at('F3', 'Shift+F')).toBe('No square there is left to change.');
    expect(await at('A2', 'f')).toContain('Too little room left in row 2.');
    expect(await at('A2', 'f')).toBe('No square there is left to change.');
  });

  it('tells of each kind of mark that Undo brings back', async () => {
    await page.press('Go to square');
    expect(await type('ship A6', 'water B6', 'clear A6 to B6', 'undo')).toMatch(
      /^Undid A6 to B6, ship, water\./,
    );
  });

  it('gives a line’s clue on entering it and on reading it, and the ships left', async () => {
    await at('A4', '1', 'ArrowUp');
    expect(page.focused).toBe('A3, unknown, row complete with 1');
    await page.keys('ArrowDown', 'ArrowRight');
    expect(page.focused).toBe('B4, unknown, column needs 1');
    expect(await at('B4', 'r')).toBe('Row 4: A ship, B to F unknown. Row needs 1 more of 2.');
    expect(await at('D4', 'c')).toBe('Column D: 1 to 6 unknown. Column has no ships.');
    expect(await at('D4', 's')).toMatch(/^Ships left, by length: 3, 2, 2, 1, 1\./);
    await at('B3', 'j');
    expect(page.focused).toMatch(/^D3, unknown/);
  });

  it('says when a mark completes a ship or a line, or breaks a rule', async () => {
    expect(await at('C4', '1')).toBe('C4, ship. Ship of 3 found, C3 to C5. Column C complete.');
    expect(page.names('listitem')).toContain('Ship of 3, found');
    expect(await at('D2', '1')).toBe(
      'D2, ship. Ships touch at D2 and C3. Too many ship squares in column D. Row 2 complete.',
    );
    expect(page.places(/touching/)).toBe('D2 C3');
  });

  it('is won with no water marked, as a perfect game that Statistics counts', async () => {
    await markShips(...SIX_SHIPS);
    expect(browser.tab.told).toBe(
      'A6, ship. You found the fleet. Solved with no hints and no checks.',
    );
    expect(page.names('heading')).toContain('You found the fleet');
    expect(await browser.tab.log.all()).toEqual([
      jasmine.objectContaining({ game: 'sonar', result: 0, perfect: true, size: '6x6' }),
    ]);
    await page.press('Statistics');
    expect(page.dialogText).toMatch(/6x6 Played: 1 Won: 1 Perfect: 1 Average: 0/);
  });

  it('is won by either solution of a puzzle that says it has more than one', async () => {
    for (const ships of [
      ['A1', 'C3'],
      ['C1', 'A3'],
    ]) {
      await page.open(TWO_WAYS);
      expect(browser.tab.told).toContain('more than one solution');
      await markShips(ships[0]);
      expect(await at('A1', 'k')).toBe('No mark is wrong.');
      await markShips(ships[1]);
      expect(browser.tab.told).toContain('You found the fleet.');
    }
  });

  it('moves to a hint, shows its grounds, and leaves the mark to the player', async () => {
    expect(await at('F6', 'h')).toMatch(/^Hint: [A-F]\d is (water|a ship)\. ./);
    expect(page.focused).toMatch(new RegExp(`^${browser.tab.told.slice(6, 8)}, unknown, hint`));
    expect(document.querySelectorAll('.cited, app-board-clues .pointed').length).toBeGreaterThan(0);
    await page.keys('h');
    expect(page.text).toContain('Hints: 1');
    await at('A1', '0');
    expect(await at('A1', 'h')).toMatch(/^Hint: A1 is a ship\..*wrong/);
  });

  it('checks, counts that once for a position, and goes back to the last one with no slip', async () => {
    expect(await at('A1', 'k')).toBe('There are no marks to check yet.');
    await markShips('A1', 'A2', 'E1', 'B6');
    await page.keys('k');
    expect(page.dialogs).toEqual(['2 marks are wrong.']);
    await page.answer('Stay here');
    await page.reload();
    await page.press('Check');
    await page.answer('Go back');
    expect(browser.tab.told).toMatch(/^Went back 3 moves\./);
    expect([page.places(/^.., ship(?!, given)/), page.text.includes('Checks: 1')]).toEqual([
      'A1',
      true,
    ]);
    await page.press('Redo');
    expect(browser.tab.told).toMatch(/^Redid A2, ship/);
    await at('A2', 'Delete', 'h');
    await markShips(...SIX_SHIPS);
    expect(browser.tab.told).toContain('Solved with 1 hint and 1 check.');
    expect((await browser.tab.log.all())[0]).toEqual(
      jasmine.objectContaining({ result: 2, helped: true, perfect: false }),
    );
  });

  it('says why it does not go back if a move has come since the check', async () => {
    await markShips('A1', 'A2');
    await page.keys('k');
    TestBed.inject(SonarService).play(1);
    await page.answer('Go back');
    expect(browser.tab.told).toBe('The game has changed since that check. Check again.');
    expect(page.places(/^.., ship(?!, given)/)).toBe('A1 A2');
  });

  it('says so when it cannot check, and counts nothing', async () => {
    await markShips('A1');
    browser.workers.fail();
    expect(await at('A1', 'k')).toContain('not working');
    expect(page.text).toContain('Checks: 0');
  });

  it('is solved from the typed field alone', async () => {
    await at('A1', 'g');
    expect(await type('fill row 3')).toBe('5 squares from A3 to F3, water.');
    expect(await type('B2')).toBe('B2, unknown, row needs 1, column needs 1.');
    expect(await type('ship', 'check')).toMatch(/^1 mark is wrong\..*Answer yes or no\.$/);
    await type('yes', 'ship A1 to B1', 'E1 ship', 'mark E2 as ship', 'play A4', 'play A4');
    expect(await type('ship see four', 'A6 is ship')).toContain('You found the fleet.');
  });

  it('is solved by a typed word in each other language', async () => {
    for (const [language, field, go, ship, fill] of [
      ['es', 'Casilla o comando', 'Ir', 'barco', 'llena la columna D'],
      ['fr', 'Case ou commande', 'OK', 'navire', 'remplis la colonne D'],
      ['de', 'Feld oder Befehl', 'Los', 'Schiff', 'fülle Spalte D'],
    ]) {
      await page.open(SIX);
      TestBed.inject(SettingsService).save({ language });
      await browser.settle();
      await at('A1', 'g');
      for (const line of [fill, ...SIX_SHIPS.map((place) => `${ship} ${place}`)]) {
        await page.fill('textbox', field, line);
        await page.press(go);
      }
      await page.keys('Escape');
    }
    expect((await browser.tab.log.all()).map(({ result }) => result)).toEqual([0, 0, 0]);
  });

  it('has its rules and its keys in Help', async () => {
    await at('A1', '?');
    expect(page.dialogText).toMatch(
      /Find the fleet by logic.*“water B2”.*Check .* K .*Mark water 0 /,
    );
  });

  it('comes back from a backup, with its moves', async () => {
    await markShips('A1');
    const backup = await page.export();
    browser.useCleanProfile();
    await page.open('/sonar');
    await page.import(backup);
    await page.answer('Replace');
    expect(page.places(/ship/)).toContain('A1 C3 C5 E5');
  });
});
