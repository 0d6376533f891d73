import { TestBed } from '@angular/core/testing';
import { SettingsService } from '../../../preferences/settings.service';
import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { savedBattle } from './battles.testing';

describe('a ship that is placed by a typed line', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  async function open(language = 'en') {
    TestBed.inject(SettingsService).save({ language });
    browser.storage.write('battleship.versus', savedBattle('easy'));
    await page.open('/battleship/versus');
    await browser.settle();
    page.square('A1').focus();
    await page.keys('g');
  }

  async function enter(line: string) {
    const field = document.activeElement as HTMLInputElement;
    field.value = line;
    field.form?.requestSubmit();
    await page.letDialogGo();
    return browser.tab.told;
  }

  it('goes where it is told, however that is said, and is there after a reload', async () => {
    await open();
    for (const [line, told] of [
      ['place carrier at A7 across', 'Carrier, A7 to E7, across. Placed.'],
      ['Put the carrier on H two, down.', 'Carrier, H2 to H6, down. Placed.'],
      ['move carrier to I2 please', 'Carrier, I2 to I6, down. Placed.'],
      ['carrier horizontally at a 2', 'Carrier, A2 to E2, across. Placed.'],
    ])
      expect(await enter(line)).toBe(told);
    await page.reload();
    expect(page.places(/carrier/)).toBe('A2 B2 C2 D2 E2');
  });

  it('moves aside a ship that chance has placed, and never one that the player has', async () => {
    await open();
    expect(await enter('place carrier at A4 across')).toMatch(
      /^Carrier, A4 to E4, across\. Placed\. Moved out of its way: Cruiser, \w+ to \w+, \w+\.$/,
    );
    const fleet = page.squares;
    expect(fleet.filter((name) => !name.endsWith('empty')).length).toBe(17);
    expect(await enter('place destroyer at B3 down')).toBe(
      'It cannot go here: it overlaps the carrier. Destroyer, F6 to G6, across.',
    );
    expect(page.squares).toEqual(fleet);
  });

  it('stays where it is for a place that is off the board or unclear', async () => {
    await open();
    const fleet = page.squares;
    expect(await enter('place carrier at H7 across')).toBe(
      'It cannot go off the board. Carrier, A1 to E1, across.',
    );
    expect(await enter('place carrier down')).toMatch(/^Which square\?/);
    expect(await enter('place carrier at A7 sideways')).toContain('“sideways” is not understood');
    expect(page.squares).toEqual(fleet);
  });

  it('is picked up with no square, and leaves "battleship" to the header', async () => {
    await open();
    expect(await enter('place cruiser')).toBe('Cruiser, C3 to C5, down. Picked up.');
    await enter('battleship');
    expect(page.address).toBe('/battleship');
  });

  it('leaves a ship in hand for a line that is refused, and lets it go for one that is not', async () => {
    await open();
    for (const line of ['place cruiser', 'down', 'place carrier at H7 across']) await enter(line);
    expect(page.places(/held/)).toBe('C4 C5 C6');
    expect(await enter('place cruiser at C9')).toBe(
      'It cannot go off the board. Cruiser, C4 to C6, down.',
    );
    expect(await enter('place carrier at A2 across')).toBe(
      'Cruiser, C4 to C6, down. Placed. Carrier, A2 to E2, across. Placed.',
    );
    expect([page.places(/held/), page.places(/cruiser/)]).toEqual(['', 'C4 C5 C6']);
  });

  for (const [language, line] of [
    ['es', 'Coloca el portaaviones en A7 horizontal'],
    ['fr', 'placer le porte-avions en A7 à l’horizontale'],
    ['de', 'Setze den Träger auf A7 waagerecht'],
  ]) {
    it(`takes "${line}"`, async () => {
      await open(language);
      expect(await enter(line)).toMatch(/A7 \S+ E7/);
    });
  }
});
