import { Language } from '../../../core/language';
import { sentences } from '../../../core/words';
import { GameWords } from '../../../engine/game';
import { sharedWords } from '../narration';
import { BattleMove, lastShooter, other } from './battle';
import { afloat, headingFor, reports } from './reports';
import { arrangementIn, Now, Versus } from './types';
import { VERSUS_WORDS } from './words';

/** Chooses what is said of a battle, and says it in a language. */
export function narrate(language: Language): GameWords<Versus> {
  const words = VERSUS_WORDS.in(language);
  const { hintAt, helpUsed, ...shared } = sharedWords(language);
  const report = (now: Now) => reports(now, language);
  const passOn = ({ state }: Now) => `${words.passTo(state.side + 1)}.`;

  /** "B2, hit. Enemy fires at F7, miss." */
  function turn(now: Now): string {
    const { opponent, seen } = now.state;
    const { latest, fired, incoming } = report(now);
    if (opponent === 'two' || lastShooter(now.state) === 0) return latest();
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
    return sentences(how, helpUsed(now));
  }

  /** The ships that the loser did not sink. With two players, the winner may be looking at their own. */
  function neverFound(now: Now): string | false {
    const { end, seen, side, fleet, enemyFleet, opponent } = now.state;
    if (!end || (end.winner === side && opponent !== 'two')) return false;
    const hulls = end.winner === side ? fleet : enemyFleet;
    const ships = afloat(seen[other(end.winner)]).map((ship) =>
      report(now).berth(ship, hulls[ship]),
    );
    return sentences(words.stillAfloat, ...ships);
  }

  const ending = (now: Now) => sentences(`${youWon(now)}.`, verdict(now), neverFound(now));

  function status(now: Now): string {
    const { stage, side, seen } = now.state;
    const { fleet, held } = arrangementIn(now);
    const { berth, bothFleets } = report(now);
    if (stage === 'handover') return sentences(passOn(now), words.thenReady);
    if (stage === 'over') return ending(now);
    if (stage === 'placing') {
      const told = (ship: number) =>
        ship === held?.ship
          ? sentences(berth(ship, held.hull), words.pickedUp)
          : berth(ship, fleet[ship]);
      return sentences(...fleet.map((_, ship) => told(ship)));
    }
    const latest = stage === 'waiting' ? words.enemyIsAiming : lastIncoming(now);
    return sentences(`${words.score(seen[side].shots.length)}.`, bothFleets(), latest);
  }

  function moved(now: Now, { kind }: BattleMove): string {
    const { stage, opponent } = now.state;
    const heading = `${headingFor(now.state, language)}.`;
    if (stage === 'waiting') return '';
    if (stage === 'handover') return sentences(kind === 'fire' && turn(now), passOn(now));
    if (opponent === 'two') return sentences(heading, lastIncoming(now));
    if (kind === 'place') return sentences(heading, words.fireFirst);
    return sentences(turn(now), now.settings.announcements === 'full' && left(now));
  }

  return {
    ...shared,
    newGame: words.commands.rematch.label,
    rules({ state: { stage, sea } }) {
      if (stage === 'handover') return '';
      return stage === 'placing' ? words.howToPlace : words.rules(sea.apart);
    },
    help: () => Object.values(words.help),
    counters: ({ state: { isUnderWay, stage, sea, seen, side } }) =>
      isUnderWay && stage !== 'handover'
        ? [
            { label: words.counters.sunk, value: sea.ships.length - afloat(seen[side]).length },
            {
              label: words.counters.lost,
              value: sea.ships.length - afloat(seen[other(side)]).length,
            },
          ]
        : [],
    begun: (now) => `${headingFor(now.state, language)}. ${status(now)}`,
    left,
    youWon,
    score: words.score,
    verdict,
    status,
    moved,
    won: (now, { kind }) => sentences(kind === 'fire' && turn(now), ending(now)),
    hint: (now, advice) => hintAt(report(now).nameOf(advice.square), advice),
  };
}
