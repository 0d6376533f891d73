import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { placesIn } from '../../../shell/tab.testing';
import { savedBattle, SMALL_SQUARES } from './battles.testing';
import { BEAT_MS } from './computer';
import { SMALL_SEA } from './opponent/battles.testing';

describe('house rules', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);
  const open = async (opponent: string, steps: number, sea?, turns?) => {
    browser.storage.write('battleship.versus', savedBattle(opponent, steps, sea, turns));
    await page.reload('/battleship/versus');
  };
  const agree = async (...choices: string[]) => {
    await page.press('House rules');
    for (const name of choices)
      await page.press(name, name.startsWith('Ships') ? 'checkbox' : 'radio');
    await page.answer('Done');
  };
  const giveUp = async () => {
    await page.press('Give up');
    await page.answer('Give up');
  };
  const isOver = () => page.names('button').includes('Rematch');
  const incoming = (): string[] =>
    placesIn(page.squaresOf('Your fleet'), /miss|hit|sunk/).match(/\w+/g) ?? [];

  it('are behind one control, and outlast a reload and a rematch', async () => {
    await open('easy', 0);
    expect(page.names('checkbox')).toEqual([]);
    await agree('Small', 'Hit fires again', 'Ships may not touch');
    await page.reload();
    await page.press('Start battle');
    await giveUp();
    await page.press('Rematch');
    expect(page.squares).toHaveSize(36);
    expect(await page.description('button', 'House rules')).toBe(
      'Small, Hit fires again, Ships may not touch',
    );
  });

  it('are chosen by typed lines', async () => {
    await open('easy', 0);
    page.square('A1').focus();
    await page.keys('g');
    for (const line of ['house rules', 'small', 'salvo', 'done']) {
      const field = document.activeElement as HTMLInputElement;
      field.value = line;
      field.form?.requestSubmit();
      await page.letDialogGo();
    }
    expect(await page.description('button', 'House rules')).toBe('Small, Salvo');
  });

  it('leave the fleet as it was placed, unless the sea has changed', async () => {
    await open('easy', 0);
    await page.play('F6', 'D6');
    const fleet = page.squares;
    await agree('Small', 'Classic', 'Salvo');
    expect(page.squares).toEqual(fleet);
  });

  it('keep results apart in Statistics', async () => {
    await open('hard', 0);
    for (const choices of [[], ['Small'], ['Salvo', 'Ships may not touch'], []]) {
      await agree(...choices);
      await page.press('Start battle');
      await giveUp();
      await page.press('Rematch');
    }
    await page.press('Statistics');
    expect(page.dialogText).toContain(
      'Hard 0 1 Hard, Small 0 1 Hard, Small, Salvo, Ships may not touch 0 2',
    );
  });

  describe('where a hit fires again', () => {
    it('keep the turn until a miss', async () => {
      await open('easy', 1, SMALL_SEA, 'again');
      await page.play('A5', 'B5');
      await browser.wait(BEAT_MS);
      expect([browser.tab.told, incoming()]).toEqual([
        'B5, the enemy’s destroyer is sunk. Fire again.',
        [],
      ]);
    });

    it('tell the enemy’s whole run in one message, with the ship that was hit', async () => {
      await open('hard', 1, SMALL_SEA, 'again');
      for (const place of ['F1', 'F2', 'F3', 'F4', 'F5']) {
        const [told, before] = [browser.tab.messages.length, incoming()];
        await page.play(place);
        for (let beat = 0; beat < 9; beat++) await browser.wait(BEAT_MS);
        const run = incoming().filter((each) => !before.includes(each));
        if (run.length === 1) continue;
        expect(browser.tab.messages).toHaveSize(told + 1);
        expect(browser.tab.told).toMatch(
          `^${place}, miss. Enemy fires ${run.length} shots: .*, your \\w+ is (hit|sunk)\\. \\w+, miss\\.$`,
        );
        expect(
          browser.tab.told
            .match(/[A-F]\d/g)
            ?.slice(1)
            .sort(),
        ).toEqual(run.sort());
        return;
      }
      fail('Hard never hit.');
    });
  });

  describe('with salvos', () => {
    beforeEach(() => open('medium', 1, SMALL_SEA, 'salvo'));

    it('let an aim be changed, and keep it over a reload', async () => {
      await page.play('F6', 'E6', 'F6');
      expect(browser.tab.told).toBe('F6 taken back. 1 of 3.');
      await page.play('A1');
      await page.reload();
      expect(page.places(/aimed/)).toBe('A1 E6');
      await page.press('Fire salvo');
      expect(browser.tab.told).toBe('Aim 1 more shot first.');
      await page.play('B1');
      expect(browser.tab.told).toBe('Aimed at B1. 3 of 3. Choose Fire salvo.');
      await page.play('C1');
      expect(browser.tab.told).toMatch(/^Every shot is aimed\./);
      expect([page.places(/aimed/), incoming()]).toEqual(['A1 B1 E6', []]);
    });

    it('tell a salvo in one message, hits first, even after a double press', async () => {
      await page.play('F1', 'A3', 'B1');
      const told = browser.tab.messages.length;
      await page.keys('f', 'f');
      await browser.wait(BEAT_MS);
      expect(browser.tab.messages.slice(told)).toEqual([
        jasmine.stringMatching(
          /^B1 and A3, hit\. F1, miss\. Enemy fires 3 shots: .* Aim 3 shots\.$/,
        ),
      ]);
      expect(incoming()).toHaveSize(3);
    });

    it('take one shot from the side that has lost a ship', async () => {
      await page.play('A5', 'B5', 'F6');
      await page.press('Fire salvo');
      await browser.wait(BEAT_MS);
      expect(incoming()).toHaveSize(2);
      expect(browser.tab.shown).toMatch(/^You: 2 hits, 1 ship sunk\. Enemy: \d hits?[^:]*$/);
    });

    it('are typed', async () => {
      page.square('A1').focus();
      await page.keys('g');
      for (const line of ['fire a1', 'play b1', 'fire f6', 'fire salvo']) {
        await page.fill('textbox', 'Square or command', line);
        await page.press('Go');
      }
      await browser.wait(BEAT_MS);
      expect(browser.tab.spoken).toMatch(/^A1 and B1, hit\. F6, miss\./);
    });

    it('are hinted square by square, and won or lost', async () => {
      while (!isOver()) {
        while (!browser.tab.shown.endsWith('Choose Fire salvo.')) {
          await page.press('Hint');
          await page.play(page.places(/hint/));
        }
        await page.press('Fire salvo');
        await browser.wait(BEAT_MS);
      }
      expect(browser.tab.told).toMatch(/You (won|lost)\. It took \d+ shots\./);
    });

    it('show the odds beside the aim', async () => {
      await page.press('Show odds');
      await page.play(SMALL_SQUARES[0]);
      expect(page.squares.slice(0, 2)).toEqual([
        'A1, aimed',
        jasmine.stringMatching(/^B1, covered, \d+%$/),
      ]);
    });
  });
});
