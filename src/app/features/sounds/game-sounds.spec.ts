import { TestBed } from '@angular/core/testing';
import { Loudspeaker } from '../../platform/sounds/loudspeaker.service';
import { SettingsService } from '../../preferences/settings.service';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { MINI, THREE_MOVES } from '../../shell/tab.testing';

describe('sounds', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  let play;

  async function open(address, sounds = true) {
    play = spyOn(TestBed.inject(Loudspeaker), 'play');
    TestBed.inject(SettingsService).save({ sounds });
    await page.open(address);
  }

  const heard = () =>
    play.calls
      .allArgs()
      .filter(([cue]) => cue.sound || cue.extent)
      .map(([cue]) => `${cue.sound ?? cue.extent} ${cue.square ?? ''}`.trim());

  it('tell a tile that turns to the goal from one that turns away, and a win', async () => {
    await open(THREE_MOVES);
    await page.play('A1', 'A1', 'A1', 'C3', 'E4');
    expect(heard()).toEqual(['toward 0', 'away 0', 'toward 0', 'toward 12', 'win']);
  });

  it('tell a miss, a hit and a sinking, each from its square', async () => {
    await open(MINI);
    await page.play('D1', 'A1', 'A2');
    expect(heard()).toEqual(['splash 3', 'hit 0', 'sunk 4']);
  });

  it('tell the enemy’s fire from the player’s, and a loss from a sinking', async () => {
    await open('/battleship/versus');
    await page.press('Start battle');
    await page.play('C1');
    await browser.wait(2000);
    await page.press('Give up');
    await page.answer('Give up');
    expect(heard().join()).toMatch(/^(splash|hit) 2,incoming(Splash|Hit) \d+,loss$/);
  });

  it('play the row and the column by key, by button and by typed line', async () => {
    await open(THREE_MOVES);
    page.square('B2').focus();
    await page.keys('Shift+R', 'Shift+C');
    await page.press('Row as tones');
    await page.press('Go to square');
    await page.fill('textbox', page.focused, 'column as tones');
    (document.activeElement as HTMLInputElement).form?.requestSubmit();
    await browser.settle();
    expect(heard()).toEqual(['row 6', 'column 6', 'row 6', 'column 6']);
  });

  it('have a volume, which is heard as it is set', async () => {
    await open(THREE_MOVES);
    await page.press('Options');
    await page.fill('slider', 'Volume', 30);
    await page.answer('OK');
    await page.play('A1');
    const volumes = play.calls.allArgs().flatMap(([cue, volume]) => (cue.sound ? volume : []));
    expect(volumes).toEqual([30, 30]);
  });

  it('are silent while they are off, except in Help', async () => {
    await open(THREE_MOVES, false);
    await page.play('A1');
    await page.keys('Shift+R');
    await page.press('Help');
    expect(page.dialogText).toContain('Learn the sounds');
    await page.press('Enemy hits');
    expect(heard()).toEqual(['incomingHit']);
  });
});
