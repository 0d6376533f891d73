import { TestBed } from '@angular/core/testing';
import { FakeSpeech, installFakeSpeech } from '../../platform/speech.testing';
import { Values } from '../../preferences/option-set';
import { SettingsService } from '../../preferences/settings.service';
import { FakeBrowser } from '../../shell/browser.testing';
import { Page } from '../../shell/page.testing';
import { THREE_MOVES } from '../../shell/tab.testing';

describe('Speak aloud', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  let speech: FakeSpeech;

  beforeEach(() => {
    speech = installFakeSpeech();
  });
  afterEach(() => {
    speech.restore();
  });

  /** The live region keeps the real time. */
  const liveRegion = () => new Promise((resolve) => setTimeout(resolve, 110));

  async function open(chosen: Values = { speakAloud: true }) {
    await page.open(THREE_MOVES);
    await liveRegion();
    TestBed.inject(SettingsService).save(chosen);
    await browser.settle();
  }

  async function hear(act: () => unknown): Promise<string> {
    speech.finish();
    const before = speech.said.length;
    await act();
    await browser.settle();
    await browser.wait(50);
    return speech.said
      .slice(before)
      .map(({ text }) => text)
      .join(' ');
  }
  const focus = (...what: Parameters<Page['find']>) =>
    hear(async () => (await page.find(...what)).focus());

  it('names the board once, then each square, and the kind and state of a control', async () => {
    await open();
    expect(await hear(() => page.square('A1').focus())).toMatch(/TurnRed board\. A1, blue\.$/);
    expect(await hear(() => page.keys('ArrowRight'))).toBe('B1, blue.');
    expect(await focus('button', 'Undo')).toBe('Undo, button. Unavailable.');
    expect(await focus('link', 'TurnRed')).toBe('Games. TurnRed, link. Current page.');
    expect(await focus('button', 'More')).toBe('More, button. Collapsed.');
    expect(await hear(() => (document.activeElement as HTMLElement).click())).toBe('Expanded.');
  });

  it('names the square at the caret in Board as text, and reads no signs', async () => {
    await open();
    await hear(() => page.square('A1').focus());
    expect(await hear(() => page.keys('Shift+B'))).toMatch(/Grid, [\w ]+\. A1, blue\. The caret/);
    expect(await hear(() => page.keys('ArrowRight'))).toBe('B1, blue.');
    expect(await hear(() => page.keys('End'))).toBe('E1, red.');
  });

  it('lets a key cut off a message, but not a move of focus', async () => {
    await open();
    await hear(() => page.play('A1').then(liveRegion));
    const message = speech.said.find(({ text }) => text.includes('9 blue left'));
    page.square('B2').focus();
    await browser.wait(50);
    expect(message?.wasCut).toBe(false);
    await page.keys('ArrowDown');
    expect(message?.wasCut).toBe(true);
  });

  it('reads a question, and the text of Help', async () => {
    await open();
    await page.play('A1');
    await liveRegion();
    expect(await hear(() => page.press('New game'))).toMatch(/dialog\. .+ Keep playing, button\.$/);
    await page.answer('Keep playing');
    expect(await hear(() => page.press('Help'))).toBe('TurnRed help, dialog.');
    const text = document.querySelector<HTMLElement>('[aria-label="Rules and keys"]');
    const parts = [await hear(() => text?.focus())];
    expect(parts[0]).toMatch(/^Rules and keys\. Rules\. .+ Part 1 of \d+\. Down arrow/);
    while (!/Part (\d+) of \1\./.test(parts[0]))
      parts.unshift(await hear(() => page.keys('ArrowDown')));
    expect(parts.join()).toContain('Takes back a move');
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThan(800);
    expect(await hear(() => page.keys('ArrowUp'))).toBe(parts[1]);
    expect(await hear(() => text?.click())).toBe(parts[0]);
  });

  it('says a lesson that the page opened with, as soon as it has a voice', async () => {
    speech.setVoices([]);
    await page.open('/turn-red/learn/3');
    await liveRegion();
    TestBed.inject(SettingsService).save({ speakAloud: true });
    await browser.settle();
    speech.setVoices([{ name: 'Alex', lang: 'eng-US-f000', localService: true }]);
    expect(speech.said.map(({ text }) => text)).toEqual([
      `Speak aloud is on. ${browser.tab.spoken}`,
    ]);
  });

  it('keeps the first and the last message that had no voice', async () => {
    speech.setVoices([]);
    await open();
    for (const place of ['A1', 'B2']) await hear(() => page.play(place).then(liveRegion));
    const heard = await hear(() =>
      speech.setVoices([{ name: 'Alex', lang: 'en-US', localService: true }]),
    );
    expect(heard).toMatch(/^Speak aloud is on\. .*B2, /);
    expect(heard).not.toContain('A1, ');
  });

  it('reads a note that changes in a dialog, but not those that it opens with', async () => {
    await open();
    expect(await hear(() => page.press('Options'))).toBe('Options, dialog.');
    expect(await hear(() => page.press('Two switches', 'radio'))).toContain('Space steps');
  });

  it('is heard in Options as it is set up, and is silent again after Cancel', async () => {
    await open({});
    await page.press('Options');
    expect(await page.description('checkbox', 'Speak aloud')).toContain(
      'Not for use with a screen',
    );
    expect(speech.said).toEqual([]);
    expect(await hear(() => page.press('Speak aloud', 'checkbox'))).toContain('Speak aloud is on.');
    expect(
      [...(await page.find('combobox', 'Voice')).querySelectorAll('option')].map(
        ({ text }) => text,
      ),
    ).toEqual(['Alex', 'Daniel']);
    await page.choose('Voice', 'Daniel');
    expect(await hear(() => page.fill('slider', 'Speech rate', 150))).toBe(
      'Speech rate, slider. 150%.',
    );
    expect(speech.said.at(-1)).toEqual(jasmine.objectContaining({ voice: 'Daniel', rate: 1.5 }));
    await page.answer('Cancel');
    expect(await hear(() => page.square('B2').focus())).toBe('');
  });

  it('takes a voice on the device, whatever was saved', async () => {
    await open({ speakAloud: true, voice: 'Cloud' });
    expect(speech.said.map(({ voice }) => voice)).toEqual(['Alex']);
  });

  it('says that there is no voice, and speaks once there is one', async () => {
    speech.setVoices([{ name: 'Cloud', lang: 'en-US', localService: false }]);
    await open();
    await browser.wait(2000);
    expect(browser.tab.notices).toContain('no voice');
    await page.press('Options');
    expect(page.dialogText).toContain('This device has no voice');
    await page.answer('Cancel');
    expect(speech.said).toEqual([]);
    speech.setVoices([{ name: 'Alex', lang: 'en-US', localService: true }]);
    await browser.wait(2000);
    expect(browser.tab.notices).toBe('');
    expect(await focus('button', 'Hint')).toContain('Hint, button.');
  });
});
