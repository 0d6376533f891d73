import { Language } from '../../../core/language';
import { sentences } from '../../../core/words';
import { GameWords, Scene } from '../../../engine/game';
import { coveredChart } from '../chart';
import { narrate as narrateSolo } from '../narration';
import { Options } from '../options';
import type { Advice } from '../solver/coach';
import { Battle, GIVE_UP, lastShooter, other, PROCEED } from './battle';
import { afloat, headingFor, reports } from './reports';
import { CLASSIC_SEA } from './sea';
import { VERSUS_WORDS } from './words';

type Now = Scene<Options, Battle>;

/** Solo play has the words for help. */
const asSolo = (now: Now) => ({ ...now, state: coveredChart('classic') });

/** Chooses what is said of a battle, and says it in a language. */
export function narrate(language: Language): GameWords<Options, Battle, Advice> {
  const words = VERSUS_WORDS.in(language);
  const solo = narrateSolo(language);
  const report = ({ settings }: Now) => reports(language, settings.letters);
  const passOn = ({ state }: Now) => `${words.passTo(state.side + 1)}.`;

  /** "B2, hit. Enemy fires at F7, miss." */
  function turn(now: Now): string {
    const { opponent, seen } = now.state;
    const { latest, fired, incoming } = report(now);
    if (opponent === 'two' || lastShooter(now.state) === 0) return latest(now.state);
    return sentences(fired(seen[0]), words.enemyFires(incoming(seen[1])));
  }

  function lastIncoming(now: Now): string | false {
    const enemy = other(now.state.side);
    if (now.state.seen[enemy].shots.length === 0) return false;
    const shot = report(now).incoming(now.state.seen[enemy]);
    return now.state.opponent === 'two'
      ? words.playerFired(enemy + 1, shot)
      : words.enemyFired(shot);
  }

  const left = ({ state: { seen, side } }: Now) =>
    words.left(afloat(seen[side]).length, afloat(seen[other(side)]).length);

  function youWon({ state: { end, opponent } }: Now): string {
    if (opponent === 'two') return words.playerWon((end?.winner ?? 0) + 1);
    return end?.winner === 0 ? words.youWon : words.youLost;
  }

  function verdict(now: Now): string {
    const { end, opponent, seen, side } = now.state;
    if (!end) return '';
    const gaveUp = opponent === 'two' ? words.playerGaveUp(side + 1) : words.youGaveUp;
    const how = end.gaveUp ? gaveUp : words.took(seen[end.winner].shots.length);
    return sentences(how, solo.verdict(asSolo(now)));
  }

  /** The ships that the loser did not sink. With two players, the winner may be looking at their own. */
  function neverFound(now: Now): string | false {
    const { end, seen, side, fleet, opponent } = now.state;
    if (!end || (end.winner === side && opponent !== 'two')) return false;
    const hulls = end.winner === side ? fleet : end.enemyFleet;
    const ships = afloat(seen[other(end.winner)]).map((ship) =>
      report(now).berth(ship, hulls[ship]),
    );
    return sentences(words.stillAfloat, ...ships);
  }

  const ending = (now: Now) => sentences(`${youWon(now)}.`, verdict(now), neverFound(now));

  function status(now: Now): string {
    const { stage, side, fleet, held, seen } = now.state;
    const { berth, bothFleets } = report(now);
    if (stage === 'handover') return sentences(passOn(now), words.thenReady);
    if (stage === 'over') return ending(now);
    if (stage === 'placing') {
      const told = (ship: number) =>
        ship === held?.ship
          ? sentences(berth(ship, held.hull), words.pickedUp)
          : berth(ship, fleet[ship]);
      return sentences(...CLASSIC_SEA.ships.map((_, ship) => told(ship)));
    }
    const latest = stage === 'waiting' ? words.enemyIsAiming : lastIncoming(now);
    return sentences(`${words.score(seen[side].shots.length)}.`, bothFleets(now.state), latest);
  }

  function moved(now: Now, move: number): string {
    const { stage, opponent } = now.state;
    const heading = `${headingFor(now.state, language)}.`;
    if (stage === 'waiting') return '';
    if (stage === 'handover') return sentences(move !== PROCEED && turn(now), passOn(now));
    if (opponent === 'two') return sentences(heading, lastIncoming(now));
    if (move === PROCEED) return sentences(heading, words.fireFirst);
    return sentences(turn(now), now.settings.announcements === 'full' && left(now));
  }

  return {
    ...solo,
    newGame: words.commands.rematch.label,
    rulesInPlay: undefined,
    rules({ state: { stage, seen } }) {
      if (stage === 'handover') return '';
      return stage === 'placing' ? words.howToPlace : words.rules(seen[0].sea.apart);
    },
    help: () => Object.values(words.help),
    counters: ({ state: { isUnderWay, stage, seen, side } }) =>
      isUnderWay && stage !== 'handover'
        ? [
            {
              label: words.counters.sunk,
              value: CLASSIC_SEA.ships.length - afloat(seen[side]).length,
            },
            {
              label: words.counters.lost,
              value: CLASSIC_SEA.ships.length - afloat(seen[other(side)]).length,
            },
          ]
        : [],
    left,
    youWon,
    score: words.score,
    verdict,
    status,
    moved,
    refused: (now, square) =>
      sentences(report(now).fired(now.state.seen[now.state.side], square), words.alreadyFired),
    won: (now, move) => sentences(move !== GIVE_UP && turn(now), ending(now)),
    hint: (now, advice) => solo.hint(asSolo(now), advice),
  };
}
