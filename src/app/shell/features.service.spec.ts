import { FakeBrowser } from './browser.testing';
import { Page } from './page.testing';
import { MINI, THREE_MOVES } from './tab.testing';

describe('getting around by ear', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  it('opens Options and Statistics with a key on the board, and comes back', async () => {
    await page.open(THREE_MOVES);
    page.square('B2').focus();
    for (const name of ['Options', 'Statistics']) {
      await page.keys(`Shift+${name[0]}`);
      expect(page.dialogs).toEqual([name]);
      await page.keys('Escape');
      await page.letDialogGo();
      expect(page.focused).toBe('B2, red');
    }
  });

  it('says the game, its state and the way to the board on a change of games', async () => {
    await page.open('/turn-red');
    expect(browser.tab.messages).toEqual([]);
    await page.goTo('Battleship');
    expect(browser.tab.spoken).toMatch(
      /^Battleship\. 4 rows by 4 columns\. 0 clicks\..* Tab to the board to play\.$/,
    );
  });

  it('does not talk over a link to the other game', async () => {
    await page.open('/turn-red');
    await page.open(MINI);
    expect(browser.tab.told).toMatch(/^Puzzle opened/);
  });
});

describe('sharing a result on a phone', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  let sheet: jasmine.Spy;
  let copy: jasmine.Spy;

  beforeEach(async () => {
    await page.open(THREE_MOVES);
    await page.play('A1', 'C3', 'E4');
    await browser.wait(1000);
    sheet = jasmine.createSpy();
    copy = spyOn(navigator.clipboard, 'writeText').and.resolveTo();
    Object.defineProperty(navigator, 'share', { value: sheet, configurable: true });
    spyOn(window, 'matchMedia')
      .and.callThrough()
      .withArgs('(pointer: coarse)')
      .and.returnValue(matchMedia('all'));
  });

  afterEach(() => Reflect.deleteProperty(navigator, 'share'));

  it('gives the sheet the link once, as its url', async () => {
    await page.press('Share result');
    const [{ text, url }] = sheet.calls.mostRecent().args;
    expect(text).toContain('I won in 3 moves.');
    expect(text).not.toContain('#/');
    expect(url).toMatch(/^http.*#\/turn-red\?size=5x5&board=c51e708&beat=3$/);
    expect(copy).not.toHaveBeenCalled();
  });

  it('does nothing on a second tap while the sheet is open, and opens it again later', async () => {
    let cancel: (error: unknown) => void = fail;
    sheet.and.callFake(() => new Promise((_, reject) => (cancel = reject)));
    await page.press('Share result');
    await page.press('Share result');
    cancel(new DOMException('', 'AbortError'));
    await browser.settle();
    expect([sheet.calls.count(), copy.calls.count(), page.dialogs]).toEqual([1, 0, []]);
    await page.press('Share result');
    expect(sheet).toHaveBeenCalledTimes(2);
  });

  it('copies the result with its link if the browser refuses the sheet', async () => {
    sheet.and.rejectWith(new DOMException('', 'NotAllowedError'));
    await page.press('Share result');
    expect(copy).toHaveBeenCalledOnceWith(
      jasmine.stringMatching(/I won in 3 moves.*\n🟩🟩🟩\nhttp/),
    );
    expect(browser.tab.told).toBe('Result copied.');
  });
});
