import { Moment, Review } from '../../../contracts/review';
import { Language } from '../../../core/language';
import { sentences } from '../../../core/words';
import { WATER } from '../chart';
import type { Odds } from '../solver/odds';
import { known, other, Pair, Side, Truth, withSide } from '../versus/battle';
import { shortName } from '../versus/names';
import { playerName } from '../versus/reports';
import { afterShot, noSightings, Sightings } from '../versus/sightings';
import { Versus } from '../versus/types';
import { searchedSea } from '../versus/view';
import { VERSUS_WORDS } from '../versus/words';
import { Aim, shotsInWords, withShots } from './shots';
import { SHOT_REVIEW_WORDS } from './words';

const NO_HELP = { draft: null, played: 0, par: null, hints: 0, checks: 0, revealed: false };

/** What both sides had found at the start, and after each shot or salvo. */
function courseOf({ sea, fleets, volleys }: Truth): Pair<Sightings>[] {
  const course: Pair<Sightings>[] = [[noSightings(sea), noSightings(sea)]];
  for (const [step, { side, squares }] of volleys.entries()) {
    const found = squares.reduce(
      (seen, square) => afterShot(seen, square, fleets[other(side)]),
      course[step][side],
    );
    course.push(withSide(course[step], side, found));
  }
  return course;
}

/**
 * A battle, one shot or salvo to a step. Each sea is drawn as its shooter knew it, with the odds of
 * that side's latest shot. `oddsOf` gives null if it fails.
 */
export function reviewOfBattle(
  battle: Truth,
  oddsOf: (seen: Sightings) => Promise<Odds | null>,
): Review<Versus> {
  const { volleys, opponent, names } = battle;
  // A friend who answers a challenge fires alone.
  const sides: Side[] = battle.isOneSided ? [0] : [0, 1];
  const course = courseOf(battle);
  const unrevealed = { ...known(battle), end: undefined, fleet: [], enemyFleet: [], volleys: [] };

  function nameOf(side: Side, language: Language): string {
    const { you, enemy } = SHOT_REVIEW_WORDS.in(language);
    if (opponent === 'two') return playerName(unrevealed, side, language);
    return side === 0 ? you : names[side] || enemy;
  }

  function summary(language: Language): string {
    const { sideInAll, noShots, whatFollows } = SHOT_REVIEW_WORDS.in(language);
    if (volleys.length === 0) return noShots;
    const totals = sides.map((side) => {
      const { shots, squares } = battle.seen[side];
      const hits = shots.filter((square) => squares[square] !== WATER);
      return sideInAll(nameOf(side, language), shots.length, hits.length);
    });
    return sentences(...totals, whatFollows);
  }

  /** Undefined until that side has fired. */
  async function latestAim(side: Side, step: number): Promise<Aim | null | undefined> {
    const at = volleys.slice(0, step).findLastIndex((volley) => volley.side === side);
    if (at < 0) return undefined;
    const odds = await oddsOf(course[at][side]);
    return odds && { ...odds, squares: volleys[at].squares };
  }

  const moment = (step: number, aims: readonly (Aim | undefined)[]): Moment<Versus> => ({
    draw(settings, language) {
      const now = { ...NO_HELP, settings, state: { ...unrevealed, seen: course[step] } };
      const words = SHOT_REVIEW_WORDS.in(language);
      const boards = sides.map((side) => {
        const aim = aims[side];
        const advice = aim && { ...aim, square: aim.squares[0], salvo: aim.squares };
        const waters = searchedSea(now, side, { advice }, language);
        const isOwn = side === 1 && opponent !== 'two';
        const name = isOwn ? VERSUS_WORDS.in(language).yourFleet : waters.name;
        const caption =
          side === 1 && !isOwn ? shortName(playerName(now.state, 0, language)) : undefined;
        return { ...(aim ? withShots(waters, aim, language) : waters), name, caption };
      });
      const side = volleys.at(step - 1)?.side ?? 0;
      const aim = aims[side];
      const number = volleys.slice(0, step).filter((volley) => volley.side === side).length;
      const whose = battle.turns === 'salvo' ? words.salvoBy : words.shotBy;
      const text = aim
        ? sentences(
            whose(nameOf(side, language), number),
            shotsInWords(boards[side], aim, settings.letters, language),
          )
        : summary(language);
      return { boards, counters: [], text, legend: words.legend };
    },
  });

  return {
    steps: volleys.length,
    slip: null,
    async at(step) {
      const [first, second] = await Promise.all(sides.map((side) => latestAim(side, step)));
      return first === null || second === null ? null : moment(step, [first, second]);
    },
  };
}
