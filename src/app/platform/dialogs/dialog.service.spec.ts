import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { THREE_MOVES } from '../../shell/tab.testing';
import { DialogService } from './dialog.service';

describe('a dialog', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  beforeEach(async () => {
    await page.open(THREE_MOVES);
    await page.play('A1');
  });

  it('is alone after ?, Escape, ? and N, typed faster than its code comes', async () => {
    await page.keys('?', 'Escape');
    await page.keys('?', 'n');
    await page.letDialogGo();
    expect(page.dialogs).toEqual(['TurnRed help']);
  });

  it('waits for the last one to go', async () => {
    await page.keys('?');
    await page.keys('Escape');
    await page.keys('?', 'n');
    expect(page.dialogs).toEqual(['TurnRed help']);
    await page.letDialogGo();
    expect(page.dialogs).toEqual(['TurnRed help']);
    await page.keys('Escape');
    await page.letDialogGo();
    expect([page.dialogs, page.focused]).toEqual([[], 'A1, red']);
  });

  it('is refused while another is showing', async () => {
    await page.keys('?');
    const question = { title: 'Go on?', text: '', no: 'No', yes: 'Yes' };
    expect(await browser.tab.injector.get(DialogService).confirm(question)).toBeFalse();
    expect(page.dialogs).toEqual(['TurnRed help']);
  });

  it('keeps keys and clicks from the board from the instant that it is asked for', async () => {
    page.sendKey('?');
    page.square('B2').click();
    await page.keys('Enter', 'Control+z', 'ArrowDown');
    page.sendKey('Enter', page.square('C3'));
    await page.keys('Escape');
    expect([page.counters[0], page.focused]).toEqual(['Moves: 1', 'A1, red']);
  });

  it('keeps Ctrl+Z from undoing behind Options', async () => {
    await page.press('Options');
    await page.keys('Control+z');
    await page.answer('Cancel');
    expect(page.counters).toContain('Moves: 1');
  });

  it('gives the keys back in the instant that it is answered', async () => {
    await page.keys('n');
    await page.press('Keep playing');
    await page.keys('u');
    expect(browser.tab.told).toBe('Undid A1, blue. 12 blue left.');
  });

  it('keeps focus when a late hint arrives', async () => {
    browser.workers.hold();
    await page.keys('h', 'n');
    browser.workers.release();
    await browser.settle();
    expect([page.places(/hint/), page.focused]).toEqual(['C3', 'Keep playing']);
  });

  it('is canceled by Back, which then stays in the game', async () => {
    await page.keys('n');
    browser.backButton.press();
    await page.letDialogGo();
    expect([page.dialogs, page.address, page.counters[0]]).toEqual([[], '/turn-red', 'Moves: 1']);
    expect(browser.backButton.isIntercepted).toBeFalse();
  });

  it('never opens if Back comes before its code', async () => {
    page.sendKey('?');
    browser.backButton.press();
    await page.letDialogGo();
    expect(page.dialogs).toEqual([]);
  });

  it('makes the page unreachable and takes the announcements, until it closes', async () => {
    await page.keys('?');
    await browser.wait(500);
    expect([page.isInert, page.speaksInDialog]).toEqual([true, true]);
    await page.keys('Escape');
    expect([page.isInert, page.focused]).toEqual([false, 'A1, red']);
  });
});
