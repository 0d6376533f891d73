import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { savedBattle } from './battles.testing';

describe('placing a fleet', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const open = async () => {
    browser.storage.write('battleship.versus', savedBattle('easy'));
    await page.open('/battleship/versus');
  };
  const keepApart = async () => {
    await page.press('House rules');
    await page.press('Ships may not touch', 'checkbox');
    await page.answer('Done');
  };

  it('starts at random, is kept by a reload, and leaves solo play alone', async () => {
    await page.open('/battleship');
    await page.play('A1');
    const solo = page.squares;
    await page.goTo('Versus');
    const fleet = page.squares;
    expect(page.names('grid')).toEqual(['Your fleet']);
    expect(fleet.filter((name) => !name.endsWith('empty')).length).toBe(17);
    expect(page.names('radio')).toEqual(['Easy', 'Medium', 'Hard', 'Two players', 'By link']);
    await page.reload();
    expect(page.squares).toEqual(fleet);
    await page.press('Random fleet');
    expect(page.squares).not.toEqual(fleet);
    await page.goTo('Free play');
    expect(page.squares).toEqual(solo);
  });

  it('picks up, moves, turns and puts down with keys, and says each step', async () => {
    await open();
    page.square('C3').focus();
    const steps: string[] = [];
    for (const key of ['Enter', 'ArrowRight', 't', 'Enter']) {
      await page.keys(key);
      steps.push(browser.tab.told);
    }
    expect(steps).toEqual([
      'Cruiser, C3 to C5, down. Picked up.',
      'Cruiser, D3 to D5, down.',
      'Cruiser, D3 to F3, across.',
      'Cruiser, D3 to F3, across. Placed.',
    ]);
    expect(page.places(/cruiser$/)).toBe('D3 E3 F3');
  });

  it('says why a place will not do, and puts the ship back on Escape', async () => {
    await open();
    await page.play('C3');
    await page.keys('PageUp');
    await page.keys('Enter');
    expect(browser.tab.told).toBe(
      'Cruiser, C1 to C3, down. It cannot go here: it overlaps the carrier.',
    );
    await page.press('Start battle');
    expect(page.names('grid')).toEqual(['Your fleet']);
    await page.keys('Escape');
    expect(browser.tab.told).toBe('Put back. Cruiser, C3 to C5, down.');
    await page.play('J2');
    await page.keys('ArrowUp');
    expect(browser.tab.told).toBe('Battleship, J1 to J4, down. It cannot go off the board.');
  });

  it('takes up a second ship that is chosen, and leaves the first where it can stay', async () => {
    await open();
    await page.play('F6', 'B9');
    expect(browser.tab.told).toBe('Submarine, A9 to C9, across. Picked up.');
    await page.play('F6');
    await page.press('Turn ship');
    await page.play('C3');
    expect(browser.tab.told).toBe(
      'Destroyer, F6 to F7, down. Placed. Cruiser, C3 to C5, down. Picked up.',
    );
    await page.play('A8', 'J1');
    expect(browser.tab.told).toMatch(/overlaps the submarine\. Put back\. Cruiser, C3 to C5/);
    expect([/destroyer$/, /cruiser$/, /held$/].map((name) => page.places(name))).toEqual([
      'F6 F7',
      'C3 C4 C5',
      'J1 J2 J3 J4',
    ]);
  });

  it('offers Put back in place of Random fleet while a ship is held', async () => {
    await open();
    const idle = page.names('button');
    await page.play('C4', 'A8');
    expect(page.names('button')).toEqual(
      idle.map((name) => (name === 'Random fleet' ? 'Put back' : name)),
    );
    await page.press('Put back');
    expect(browser.tab.told).toBe('Put back. Cruiser, C3 to C5, down.');
    expect([page.focused, page.names('button')]).toEqual(['C4, cruiser', idle]);
  });

  it('turns back at an edge after a reload too', async () => {
    await open();
    await page.play('A9');
    await page.press('Turn ship');
    expect(page.places(/held$/)).toBe('A8 A9 A10');
    await page.reload();
    await page.press('Turn ship');
    expect(page.places(/held$/)).toBe('A9 B9 C9');
  });

  it('keeps a ship in hand over a reload', async () => {
    await open();
    await page.play('C4');
    await page.keys('ArrowRight');
    await page.reload();
    expect(page.focused).toBe('D4, cruiser, held');
    await page.keys('ArrowRight', 'Enter');
    expect(page.places(/cruiser$/)).toBe('E3 E4 E5');
  });

  it('puts a ship in hand back when the rule about touching changes', async () => {
    await open();
    await page.play('C3');
    await page.keys('ArrowRight');
    await keepApart();
    expect(browser.tab.told).toBe('Put back. Cruiser, C3 to C5, down.');
    expect(page.places(/cruiser$/)).toBe('C3 C4 C5');
  });

  it('lets ships touch until the option says otherwise, and then moves only those', async () => {
    await open();
    await page.play('F6', 'D6');
    expect(page.places(/destroyer$/)).toBe('D6 E6');
    await keepApart();
    expect(browser.tab.told).toMatch(/^Ships that touched were moved\./);
    expect(page.places(/destroyer$/)).not.toBe('D6 E6');
    expect(page.places(/cruiser$/)).toBe('C3 C4 C5');
    await page.play('A9', 'D2');
    expect(browser.tab.told).toMatch(
      /It cannot go here: it (touches the carrier|overlaps the destroyer)\.$/,
    );
  });
});
