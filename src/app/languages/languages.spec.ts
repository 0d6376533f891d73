import { TestBed } from '@angular/core/testing';
import { range } from '../board/geometry';
import { squareName } from '../core/square-names';
import { installFakeSpeech } from '../platform/speech.testing';
import { SettingsService } from '../preferences/settings.service';
import { FakeBrowser } from '../shell/browser.testing';
import { Page } from '../shell/page.testing';
import { THREE_MOVES } from '../shell/tab.testing';
import { readLine } from '../typed/read-line';
import { LANGUAGES } from './languages';

const LARGEST = { rows: 32, columns: 32 };
const DICTATED = {
  es: {
    'juega be dos': 'play B2',
    'Dispara a A 2.': 'play A2',
    'jota diez': 'go J10',
    'fuego B2': 'play B2',
    've a la fila 3': 'read A3',
  },
  fr: {
    'joue bé deux': 'play B2',
    'Tire en A 2.': 'play A2',
    'ji dix': 'go J10',
    'aller à la ligne 3': 'read A3',
  },
  de: {
    'spiele Berta zwei': 'play B2',
    'Schieße auf A 2.': 'play A2',
    'jot zehn': 'go J10',
    'B2 spielen': 'play B2',
    'auf C3 schießen': 'play C3',
  },
};

describe('the language', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const choose = async (language: string) => {
    TestBed.inject(SettingsService).save({ language });
    await browser.settle();
  };

  it('is previewed with the game kept, dropped by Cancel, and kept by OK', async () => {
    await page.open(THREE_MOVES);
    await page.play('A1');
    await page.press('Options');
    await page.choose('Language', 'Español');
    expect([document.documentElement.lang, page.squares[0]]).toEqual(['es', 'A1, rojo']);
    await page.answer('Cancelar');
    expect([document.documentElement.lang, page.squares[0]]).toEqual(['en', 'A1, red']);
    await page.press('Options');
    await page.choose('Language', 'Deutsch');
    await page.answer('OK');
    await page.reload('/battleship/daily');
    expect([page.squares[0], page.address]).toEqual(['A1, verdeckt', '/battleship/daily']);
    expect(browser.tab.told).toContain('Freitag, 25. Dezember');
    expect(document.title).toMatch(/^Seeschlacht/);
  });

  it('follows the first in the browser’s list that there is', async () => {
    spyOnProperty(navigator, 'languages').and.returnValue(['pt-BR', 'fr-CA', 'en']);
    await page.reload(THREE_MOVES);
    expect(page.squares[0]).toBe('A1, bleu');
  });

  it('changes a lesson and a notice that are showing', async () => {
    await page.open('/turn-red?size=3x4&board=0');
    await page.goTo('Learn');
    await choose('es');
    expect(page.wholeText).toContain('1 de 13');
    expect(browser.tab.notices).toMatch(/enlace/);
  });

  it('gives Speak aloud a voice of its own', async () => {
    const speech = installFakeSpeech();
    await page.open(THREE_MOVES);
    await choose('fr');
    TestBed.inject(SettingsService).save({ speakAloud: true, voice: 'Alex' });
    await browser.settle();
    expect(speech.said.at(-1)?.voice).toBe('Amélie');
    speech.restore();
  });

  for (const { code, name, load } of LANGUAGES) {
    if (!load) continue;

    it(`reads what is dictated in ${name}, and every name of a letter or a number`, async () => {
      const { vocabulary } = (await load()).default.typed;
      const read = (line: string, size = LARGEST) => {
        const order = readLine(line, size, [], vocabulary);
        return 'square' in order ? `${order.verb} ${squareName(size, order.square ?? NaN)}` : line;
      };
      for (const [line, order] of Object.entries<string>(DICTATED[code] ?? {})) {
        expect(read(line, { rows: 10, columns: 10 })).toBe(order);
      }
      const play = vocabulary.play[0];
      for (const column of range(26)) {
        for (const letter of vocabulary.letters[column])
          expect(read(`${play} ${letter} 1`)).toBe(`play ${squareName(LARGEST, column)}`);
      }
      for (const row of range(33).slice(1)) {
        for (const number of vocabulary.numbers[row])
          expect(read(`${play} C ${number}`)).toBe(`play C${row}`);
      }
    });

    it(`gives each command a label of its own in ${name}`, async () => {
      await choose(code);
      for (const address of ['/turn-red', '/battleship']) {
        await page.open(address);
        page.square('A1').focus();
        await page.keys('?');
        const labels = [...document.querySelectorAll('tbody:first-of-type b')].map(
          (b) => b.textContent,
        );
        expect(labels.filter((label, at) => labels.indexOf(label) !== at)).toEqual([]);
        expect(labels.length).toBeGreaterThan(20);
        await page.keys('Escape');
        await page.letDialogGo();
      }
    });
  }
});
