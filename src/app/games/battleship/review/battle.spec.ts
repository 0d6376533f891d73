import { range } from '../../../board/geometry';
import { ENGLISH } from '../../../core/language';
import { seededRandom } from '../../../core/random';
import { PREFERENCES } from '../../../preferences/preferences';
import { FakeBrowser } from '../../../shell/browser.testing';
import { Page } from '../../../shell/page.testing';
import { COVERED } from '../chart';
import { apply, begin, Opponent, shooterIn, shotsDue, Side, Truth } from '../versus/battle';
import { savedBattle } from '../versus/battles.testing';
import { termsOf, TURN_RULES, TurnRule } from '../versus/house-rules';
import { oddsOf } from '../versus/opponent/odds';
import { reviewOfBattle } from './battle';

const FLEET = [
  [0, 1, 2, 3],
  [12, 13, 14],
  [24, 25],
];

/** Both sides fire at random on the Small sea. Gives the battle before each volley, and at its end. */
function fight(turns: TurnRule, opponent: Opponent, first: Side, names: [string, string]): Truth[] {
  const terms = termsOf({ sea: 'small', turns, apart: true });
  const setup = { ...terms, opponent, names, first, startsHidden: false, seed: 1, habits: [] };
  const placing = begin({ ...setup, fleets: [FLEET, FLEET] });
  const placed = { ...placing, isUnderWay: true };
  const course: Truth[] = [
    opponent === 'two'
      ? { ...placed, stage: 'aiming', side: first }
      : { ...placed, stage: first === 0 ? 'aiming' : 'waiting' },
  ];
  const random = seededRandom(7);
  for (let now = course[0]; !now.end; course.push(now)) {
    const open = range(36).filter((square) => now.seen[shooterIn(now)].squares[square] === COVERED);
    const squares = range(shotsDue(now)).flatMap(() => open.splice(random(open.length), 1));
    const next = apply(now, { kind: 'fire', squares });
    if (!next) throw new Error('The shot was refused.');
    now = next;
  }
  return course;
}

async function framesOf(battle: Truth) {
  const review = reviewOfBattle(battle, async (seen) => oddsOf(seen));
  const moments = await Promise.all(range(review.steps + 1).map((step) => review.at(step)));
  return moments.flatMap((moment) => moment?.draw(PREFERENCES.defaults, ENGLISH) ?? []);
}

describe('the review of a battle', () => {
  for (const turns of TURN_RULES) {
    it(`gives each shot the odds from before its move, under the turn rule "${turns}"`, async () => {
      const course = fight(turns, 'hard', 1, ['', 'Ada']);
      const end = course[course.length - 1];
      const [, ...frames] = await framesOf(end);
      expect(frames).toHaveSize(end.volleys.length);
      frames.forEach(({ text, boards }, at) => {
        const { side, squares } = end.volleys[at];
        const { odds } = oddsOf(course[at].seen[side]);
        const told = [...text.matchAll(/(\d+)% chance/g)].map(([, percent]) => Number(percent));
        expect(text).toMatch(side === 0 ? /^You, / : /^Ada, /);
        expect(told).toHaveSize(squares.length);
        squares.forEach((square, shot) =>
          expect(Math.abs(told[shot] - 100 * odds[square])).toBeLessThan(1),
        );
        expect(range(36).filter((square) => boards[side].squares[square].pointed)).toEqual(
          [...squares].sort((a, b) => a - b),
        );
      });
    });
  }

  it('names two players, and keeps each sea in its place', async () => {
    const course = fight('salvo', 'two', 1, ['Bo', '']);
    const frames = await framesOf(course[course.length - 1]);
    expect(frames[0].text).toMatch(/^Bo: \d hits in \d+ shots\. Player 2: \d hits in \d+ shots\./);
    expect([frames[1].text, frames[2].text].map((text) => text.split(':')[0])).toEqual([
      'Player 2, salvo 1',
      'Bo, salvo 1',
    ]);
    expect(new Set(frames.map(({ boards }) => boards.map(({ name }) => name).join()))).toEqual(
      new Set(['Player 2’s waters,Bo’s waters']),
    );
  });

  describe('on the page', () => {
    const browser = new FakeBrowser();
    const page = new Page(browser);

    async function giveUpAfter(...places: string[]) {
      browser.storage.write('battleship.versus', savedBattle('easy', 1));
      await page.open('/battleship/versus');
      for (const place of places) {
        await page.play(place);
        await browser.wait(2000);
      }
      await page.press('Give up');
      await page.answer('Give up');
      await page.press('Review');
    }

    it('steps through both sides’ shots, and comes back to the result', async () => {
      await giveUpAfter('A1');
      expect(browser.tab.shown).toMatch(/^You: 1 hit in 1 shot\. Enemy: \d hits? in 1 shot\./);
      await page.press('Next step');
      expect(browser.tab.told).toMatch(/^You, shot 1: A1, hit, about \d% chance\./);
      await page.press('Next step');
      expect(browser.tab.told).toMatch(/^Enemy, shot 1: /);
      expect(
        page.squaresOf('Your fleet').filter((name) => name.includes('latest shot')),
      ).toHaveSize(1);
      await page.press('Close review');
      expect(page.text).toContain('You gave up.');
    });

    it('has no step where no shot was fired', async () => {
      await giveUpAfter();
      expect(browser.tab.shown).toBe('No shot was fired.');
      await page.press('Next step');
      expect(browser.tab.told).toBe('This is the last step.');
    });
  });
});
