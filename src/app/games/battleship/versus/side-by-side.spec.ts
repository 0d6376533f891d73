import { TestBed } from '@angular/core/testing';
import { Sounds } from '../../../platform/sounds/sounds.service';
import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { placesIn } from '../../../shell/tab.testing';
import { savedBattle, SMALL_SQUARES } from './battles.testing';
import { SMALL_SEA } from './opponent/battles.testing';

describe('a battle between two players', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const SHIP = /carrier|cruiser|submarine|destroyer/i;
  const open = async (steps: number, sea?, turns?) => {
    browser.storage.write('battleship.versus', savedBattle('two', steps, sea, turns));
    await page.reload('/battleship/versus');
  };
  const giveUp = async () => {
    await page.press('Give up');
    await page.answer('Give up');
  };
  const placeBoth = async () => {
    for (const name of ['Ready', 'Start battle', 'Ready', 'Start battle']) await page.press(name);
  };
  const type = async (...lines: string[]) => {
    for (const line of lines) {
      await page.fill('textbox', 'Square or command', line);
      await page.press('Go');
    }
  };
  const callMe = (name: string) => page.fill('textbox', 'Your name', name);
  const expectHandOver = (player: number) => {
    expect(page.names('heading')).toContain(`Pass the device to Player ${player}`);
    expect(page.focused).toMatch(/^Both fleets are hidden/);
    expect([page.text, page.liveText, ...browser.tab.messages].join()).not.toMatch(SHIP);
  };

  it('hides the screen only while fleets are placed, and then shows no ship', async () => {
    await open(0);
    await page.play('C3', 'D3');
    await page.press('Start battle');
    expectHandOver(2);
    expect(browser.tab.messages).toEqual(['Pass the device to Player 2. Then choose Ready.']);
    await page.press('Ready');
    expect([page.focused, page.places(/cruiser/)]).toEqual(['A1, carrier', 'A5 B5 C5']);
    await page.play('A5', 'B5');
    await page.press('Start battle');
    expect(browser.tab.messages).toEqual(['Player 1’s turn. Fire at Player 2’s waters.']);
    expect(page.focused).toBe('A1, covered');
    expect(page.squares.filter((name) => name.endsWith(', covered'))).toHaveSize(200);
    expect(document.querySelectorAll('[role=gridcell] svg')).toHaveSize(0);
  });

  it('passes the turn with each shot, and says whose it is and where they fire', async () => {
    await open(3);
    expect(page.names('grid')).toEqual(['Player 2’s waters', 'Player 1’s waters']);
    await page.play('A9');
    expect(browser.tab.told).toBe(
      'Player 1 fired at A9, hit. Player 2’s turn. Fire at Player 1’s waters.',
    );
    await page.reload();
    expect(page.names('heading')).toContain('Player 2’s turn');
    expect(page.names('grid')).toEqual(['Player 1’s waters', 'Player 2’s waters']);
    await page.play('J10', 'B9');
    expect(browser.tab.told).toMatch(
      /^Player 1 fired at B9, Player 2’s destroyer is sunk\. Player 2’s turn\./,
    );
    expect(page.focused).toBe('J10, miss');
    expect(placesIn(page.squares, SHIP)).toBe('A9 B9');
    await page.keys('s');
    expect(browser.tab.told).toMatch(
      /^Player 2’s turn\. Fire at Player 1’s waters\. 1 shot\. Player 1 has afloat: carrier 5, .* Player 1 fired at B9, Player 2’s destroyer is sunk\.$/,
    );
  });

  it('fires nothing at a player’s own sea, and says where to fire', async () => {
    await open(3);
    page.square('A1').focus();
    await page.keys('o', 'Enter');
    expect(browser.tab.told).toBe('Player 1’s turn. Fire at the other sea, Player 2’s waters.');
    expect(page.places(/hit|miss/)).toBe('');
  });

  it('keeps the turn after a hit, where a hit fires again', async () => {
    await open(3, SMALL_SEA, 'again');
    await page.play('A1');
    expect(browser.tab.told).toBe('A1, hit. Player 1 fires again.');
    await page.play('F6');
    expect(browser.tab.told).toBe(
      'Player 1 fired at F6, miss. Player 2’s turn. Fire at Player 1’s waters.',
    );
  });

  it('gives each a salvo as large as their fleet, and a second press fires none', async () => {
    await open(3, SMALL_SEA, 'salvo');
    await page.play('F6', 'A5', 'B5');
    await page.press('Fire salvo');
    const news = 'A5 and B5, Player 2’s destroyer is sunk. F6, miss.';
    expect(browser.tab.spoken).toBe(
      `Player 1 fired 3 shots: ${news} Player 2’s turn. Fire at Player 1’s waters. Aim 2 shots.`,
    );
    expect(browser.tab.shown).toBe('Player 1: 2 hits, 1 ship sunk. Fire at Player 1’s waters.');
    await page.press('Fire salvo');
    expect(browser.tab.told).toBe(`${news} Player 2’s turn. Aim 2 shots.`);
  });

  it('is fought to its end, and who fires first alternates with Rematch', async () => {
    await open(3, SMALL_SEA);
    await page.play(...SMALL_SQUARES.flatMap((place) => [place, place]).slice(0, -1));
    expect(browser.tab.told).toBe(
      'B5, Player 2’s destroyer is sunk. Player 1 won. It took 9 shots. Still afloat: Destroyer, A5 to B5, across.',
    );
    for (const first of [2, 1]) {
      await page.press('Rematch');
      expectHandOver(1);
      await placeBoth();
      expect(page.names('heading')).toContain(`Player ${first}’s turn`);
      expect(page.squares).toHaveSize(2 * 36);
      await giveUp();
    }
  });

  it('lets the player fire first when the rematch is against the computer after all', async () => {
    await open(3);
    await giveUp();
    await page.press('Rematch');
    await page.press('Ready');
    await page.press('Easy', 'radio');
    await page.press('Start battle');
    expect(browser.tab.told).toBe('Battle against Easy. You fire first, at Enemy waters.');
  });

  it('calls the players by their names, as text, in the rematch too', async () => {
    await open(0);
    await callMe('  Ana   María ');
    await page.press('Start battle');
    await page.press('Ready');
    await callMe('<b>李</b>');
    await page.press('Start battle');
    await page.reload();
    expect(page.names('heading')).toContain('Ana María’s turn');
    expect(page.names('grid')).toEqual(['<b>李</b>’s waters', 'Ana María’s waters']);
    await giveUp();
    expect(page.names('heading')).toContain('<b>李</b> won');
    await page.press('Rematch');
    expect(page.names('heading')).toContain('Pass the device to Ana María');
  });

  it('takes a name of 24 characters, refuses a longer one, and keeps the ship in hand', async () => {
    await open(0);
    await page.play('C3');
    await callMe('🐙'.repeat(24));
    await callMe('🐙'.repeat(25));
    expect(browser.tab.told).toBe('A name can have at most 24 characters.');
    expect(page.names('heading')).toContain(`${'🐙'.repeat(24)}, place your fleet`);
    expect(page.places(/held/)).toBe('C3 C4 C5');
  });

  it('starts no battle under another name than the field shows', async () => {
    await open(0);
    await callMe('x'.repeat(25));
    await page.press('Random fleet');
    await page.press('Start battle');
    expect(browser.tab.told).toBe('A name can have at most 24 characters.');
    await callMe('Sam');
    await page.press('Start battle');
    expectHandOver(2);
  });

  it('forgets a name that is too long once its field has gone', async () => {
    await open(0);
    await callMe('x'.repeat(25));
    await page.press('Easy', 'radio');
    await page.press('Start battle');
    expect(page.names('grid')).toEqual(['Enemy waters', 'Your fleet']);
  });

  it('takes a name that cannot be seen for none', async () => {
    await open(0);
    await callMe('\u200b \u2060');
    expect(page.names('heading')).toContain('Player 1, place your fleet');
  });

  it('numbers two players of one name', async () => {
    await open(0);
    await callMe('Sam');
    await page.press('Start battle');
    await page.press('Ready');
    await callMe('Sam');
    await page.press('Start battle');
    expect(browser.tab.told).toBe('Sam 1’s turn. Fire at Sam 2’s waters.');
  });

  it('is played from the typed field alone', async () => {
    await open(0);
    page.square('A1').focus();
    await page.keys('g');
    for (const line of ['start battle', 'fire c3', 'e6', 'whole board']) {
      await type(line);
      expect(browser.tab.told).toBe('Pass the device to Player 2. Then choose Ready.');
    }
    await type('ready', 'play a5', 'go to e4', 'turn ship', 'start battle', 'fire e6');
    expect(browser.tab.told).toBe(
      'Player 1 fired at E6, hit. Player 2’s turn. Fire at Player 1’s waters.',
    );
  });

  it('shows odds only to the player who asked', async () => {
    await open(3);
    await page.press('Show odds');
    expect(page.squares[0]).toContain('%');
    await page.play('J10');
    expect(page.squares.join()).not.toContain('%');
  });

  it('says who would lose, before anyone gives up', async () => {
    await open(3);
    await page.play('J10');
    await page.press('Give up');
    expect(page.dialogText).toContain('It will count as a loss for Player 2.');
    await page.answer('Give up');
    expect(page.names('heading')).toContain('Player 1 won');
  });

  it('names the winner, and shows both fleets', async () => {
    await open(3);
    const tune = spyOn(TestBed.inject(Sounds), 'play');
    await giveUp();
    expect(page.names('heading')).toContain('Player 2 won');
    expect(page.squares.filter((name) => name.endsWith('not found'))).toHaveSize(2 * 17);
    // The cursor has a tone too, as focus comes back to the board.
    const effects = tune.calls.allArgs().flatMap(([cue]) => ('sound' in cue ? cue.sound : []));
    expect(effects).toEqual(['win']);
  });
});
