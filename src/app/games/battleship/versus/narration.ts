import { Language } from '../../../core/language';
import { sentences } from '../../../core/words';
import { GameWords } from '../../../engine/game';
import { sharedWords } from '../narration';
import { BattleMove, other, shotsDue, Side } from './battle';
import { LINK_WORDS } from './by-link/words';
import { headingFor, reports } from './reports';
import { afloat } from './sightings';
import { aimedIn, arrangementIn, hintedIn, Now, Versus } from './types';
import { VERSUS_WORDS } from './words';

/** Chooses what is said of a battle, and says it in a language. */
export function narrate(language: Language): GameWords<Versus> {
  const words = VERSUS_WORDS.in(language);
  const { hintAt, helpUsed, ...shared } = sharedWords(language);
  const report = (now: Now) => reports(now, language);
  const heading = ({ state }: Now) => `${headingFor(state, language)}.`;

  const whoseTurn = (now: Now) =>
    sentences(heading(now), words.fireAt(report(now).player(other(now.state.side))));
  const toAim = ({ state }: Now) => state.turns === 'salvo' && words.aim(shotsDue(state));

  function aimSoFar(now: Now): string | false {
    const aimed = aimedIn(now);
    if (aimed.length === 0) return toAim(now);
    const tally = words.aimTally(aimed.length, shotsDue(now.state));
    return sentences(words.aimedAt(report(now).listOf(aimed)), tally);
  }

  function left(now: Now): string {
    const { seen, side, opponent } = now.state;
    const [theirs, yours] = [side, other(side)].map((shooter) => afloat(seen[shooter]).length);
    if (opponent !== 'two') return words.left(theirs, yours);
    const { player } = report(now);
    return words.playersLeft(player(other(side)), theirs, player(side), yours);
  }

  function youWon(now: Now): string {
    const { end, opponent } = now.state;
    if (opponent === 'two') return words.playerWon(report(now).player(end?.winner ?? 0));
    return end?.winner === 0 ? words.youWon : words.youLost;
  }

  function verdict(now: Now): string {
    const { end, opponent, seen, side, names } = now.state;
    if (!end) return '';
    if (end.gaveUp && end.winner === side) return LINK_WORDS.in(language).gaveUp(names[1]);
    const gaveUp =
      opponent === 'two' ? words.playerGaveUp(report(now).player(side)) : words.youGaveUp;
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
    const { stage, side, seen, opponent } = now.state;
    const { fleet, held } = arrangementIn(now);
    const { berth, bothFleets, incoming, player } = report(now);
    if (stage === 'handover') return sentences(`${words.passTo(player(side))}.`, words.thenReady);
    if (stage === 'over') return ending(now);
    if (stage === 'placing') {
      const told = (ship: number) =>
        ship === held?.ship
          ? sentences(berth(ship, held.hull), words.pickedUp)
          : berth(ship, fleet[ship]);
      return sentences(...fleet.map((_, ship) => told(ship)));
    }
    const standing = sentences(`${words.score(seen[side].shots.length)}.`, bothFleets());
    if (stage === 'waiting') return sentences(standing, words.enemyIsAiming);
    if (opponent !== 'two') return sentences(aimSoFar(now), standing, incoming(words.enemyFired));
    const last = incoming((...shots) => words.playerFired(player(other(side)), ...shots));
    return sentences(whoseTurn(now), aimSoFar(now), standing, last);
  }

  function moved(now: Now, { kind }: BattleMove): string {
    const { stage, opponent, side, volleys } = now.state;
    if (stage === 'waiting') return '';
    if (stage === 'handover') return status(now);
    if (stage === 'placing') return heading(now);
    const isTwo = opponent === 'two';
    if (kind === 'place')
      return sentences(isTwo ? whoseTurn(now) : `${heading(now)} ${words.fireFirst}`, toAim(now));
    const { latest, player } = report(now);
    const [volley] = volleys.slice(-1);
    const firesAgain = volley.side === side;
    // As the seas change places, a screen reader names another square. So the shot needs its owner.
    const isPassed = isTwo && !firesAgain;
    return sentences(
      isPassed ? words.playerFired(player(volley.side), latest(), volley.squares.length) : latest(),
      now.settings.announcements === 'full' && left(now),
      firesAgain && (isTwo ? words.firesAgain(player(side)) : words.fireAgain),
      isPassed && whoseTurn(now),
      toAim(now),
    );
  }

  function counters(now: Now) {
    const { isUnderWay, sea, seen, side } = now.state;
    const sunkBy = (shooter: Side) => sea.ships.length - afloat(seen[shooter]).length;
    const { sunk, lost } = words.counters;
    if (!isUnderWay) return [];
    return [
      { label: sunk, value: sunkBy(side) },
      { label: lost, value: sunkBy(other(side)) },
    ];
  }

  return {
    ...shared,
    newGame: words.commands.rematch.label,
    rules(now) {
      const { stage, sea, turns, opponent, side } = now.state;
      if (stage === 'handover') return '';
      if (stage === 'placing') return words.howToPlace;
      const target = opponent === 'two' && stage === 'aiming' && report(now).player(other(side));
      return sentences(
        target && words.fireAt(target),
        words.rules[turns],
        words.spacing(sea.apart),
      );
    },
    help: () => Object.values(words.help),
    counters,
    begun: (now) => sentences(heading(now), status(now)),
    left,
    youWon,
    score: words.score,
    verdict,
    status,
    moved,
    won: (now, { kind }) => sentences(kind === 'fire' && report(now).latest(), ending(now)),
    hint(now, advice) {
      const square = hintedIn(advice, now);
      return hintAt(report(now).nameOf(square), { ...advice, square });
    },
  };
}
