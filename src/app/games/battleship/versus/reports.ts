import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { squareName } from '../../../core/square-names';
import { sentences } from '../../../core/words';
import { COVERED, WATER } from '../chart';
import { FLEETS } from '../fleets';
import type { Layout } from '../rules';
import { KnownShip, SHIP_ART } from '../ships';
import { BATTLESHIP_WORDS } from '../words';
import { Battle, other, Side, Volley } from './battle';
import { headingByLink } from './by-link/heading';
import { headingOf } from './placing';
import { afloat, HIT, isSunk, Sightings } from './sightings';
import { Now } from './types';
import { VERSUS_WORDS } from './words';

/** Each ship takes the name and the paint of a Classic ship of its length. */
export const shipsIn = (seen: Sightings, language: Language): KnownShip[] =>
  seen.sea.ships.map((length, ship, lengths) => {
    const kinds = FLEETS.classic.ships.flatMap((each, kind) =>
      each.length === length ? kind : [],
    );
    const kind = kinds[(ship - lengths.indexOf(length)) % kinds.length];
    const name = BATTLESHIP_WORDS.in(language).ships.classic[kind];
    return { name, art: SHIP_ART.classic[kind], length, isSunk: isSunk(seen, ship) };
  });

/** Two players of one name are numbered, so that it is still plain whose turn it is. */
export function playerName({ names }: Battle, side: Side, language: Language): string {
  const called = names.map((name, at) => name || VERSUS_WORDS.in(language).player(at + 1));
  return called[0].toLowerCase() === called[1].toLowerCase()
    ? `${called[side]} ${side + 1}`
    : called[side];
}

export function headingFor(battle: Battle, language: Language): string {
  const { stage, side, opponent } = battle;
  if (opponent === 'link') return headingByLink(battle, language);
  const words = VERSUS_WORDS.in(language);
  const name = BATTLESHIP_WORDS.in(language).opponents[opponent];
  if (opponent !== 'two') return stage === 'placing' ? words.place : words.against(name);
  const player = playerName(battle, side, language);
  if (stage === 'placing') return words.playerPlaces(player);
  return stage === 'aiming' ? words.turnOf(player) : name;
}

/** All the shots of a side's latest turn. Where a hit fires again, that is several moves. */
function latestTurn(volleys: readonly Volley[], shooter: Side): Square[] {
  const sides = volleys.map(({ side }) => side);
  const end = sides.lastIndexOf(shooter) + 1;
  const start = sides.slice(0, end).lastIndexOf(other(shooter)) + 1;
  return volleys.slice(start, end).flatMap(({ squares }) => squares);
}

/** Puts ships and shots into words. */
export function reports({ state, settings }: Now, language: Language) {
  const words = VERSUS_WORDS.in(language);
  const { sea, seen, side, fleet, volleys, opponent } = state;
  const names = shipsIn(seen[0], language).map(({ name }) => name);
  const nameOf = (square: Square) => squareName(sea.size, square, settings.letters);
  const listOf = (squares: readonly Square[]) => words.list(squares.map(nameOf));
  const player = (who: Side) => playerName(state, who, language);

  /** A ship that is only hit is named to its owner alone. */
  function resultOf(shooter: Side, square: Square): string {
    const found = seen[shooter].squares[square];
    if (found === WATER) return words.states.miss;
    if (opponent === 'two')
      return found === HIT
        ? words.states.hit
        : words.playersSunk(player(other(shooter)), names[found]);
    if (shooter === side) return found === HIT ? words.states.hit : words.theirsSunk(names[found]);
    const ship = names[fleet.findIndex((hull) => hull.includes(square))];
    return found === HIT ? words.yoursHit(ship) : words.yoursSunk(ship);
  }

  /** "B2 and C7, hit. D4, miss." Sinkings come first, and misses last. */
  function results(shooter: Side, squares: readonly Square[]): string {
    const rank = (square: Square) => [HIT, WATER].indexOf(seen[shooter].squares[square]);
    const ranked = [...squares].sort((a, b) => rank(a) - rank(b) || a - b);
    const found = ranked.map((square) => resultOf(shooter, square));
    const told = [...new Set(found)].map(
      (result) => `${listOf(ranked.filter((_, at) => found[at] === result))}, ${result}.`,
    );
    return sentences(...told);
  }

  /** A side's latest move, as that side hears it. */
  function fired(shooter: Side): string {
    const squares = volleys.filter((volley) => volley.side === shooter).at(-1)?.squares;
    return squares ? results(shooter, squares) : '';
  }

  /** The other side's latest turn, in the given words. */
  function incoming(tell: (results: string, shots: number) => string): string {
    const squares = latestTurn(volleys, other(side));
    return squares.length > 0 ? tell(results(other(side), squares), squares.length) : '';
  }

  const berth = (ship: number, hull: readonly Square[]) =>
    words.berth(
      names[ship],
      nameOf(hull[0]),
      nameOf(hull[hull.length - 1]),
      headingOf(hull) === 'down',
    );

  const lengthsAfloat = (shooter: Side) =>
    afloat(seen[shooter])
      .map((ship) => `${names[ship]} ${sea.ships[ship]}`)
      .join(', ');

  return {
    ...{ nameOf, listOf, player, results, fired, incoming, berth, lengthsAfloat },

    /** "B2, hit. Enemy fires at F7, miss." It leaves out an answer that has not come yet. */
    latest(): string {
      const shooter = volleys.at(-1)?.side ?? side;
      if (opponent === 'two' || shooter === side) return fired(shooter);
      return sentences(fired(side), incoming(words.enemyFires));
    },

    /** "You: 2 hits, 1 sunk. Enemy: 0 hits." The eye sees on the board where the salvos fell. */
    salvosInBrief(): string {
      const isAnswered = opponent !== 'two' && volleys.at(-1)?.side !== side;
      const told = volleys.slice(isAnswered ? -2 : -1).map(({ side: shooter, squares }) => {
        const hits = squares.map((at) => seen[shooter].squares[at]).filter((at) => at !== WATER);
        const sunk = new Set(hits.filter((found) => found !== HIT)).size;
        const who = opponent === 'two' ? player(shooter) : words.sides[shooter];
        return words.salvoInBrief(who, hits.length, sunk);
      });
      return sentences(...told, opponent === 'two' && words.fireAt(player(other(side))));
    },

    /** Each ship whole, with its damage, and then the shots that missed. */
    wholeFleet(hulls: Layout, shooter: Side): string {
      const { squares, shots } = seen[shooter];
      const ships = hulls.map((hull, ship) => {
        const hits = hull.filter((square) => squares[square] === HIT);
        const damage = hits.length > 0 && words.hitAt(listOf(hits));
        return sentences(berth(ship, hull), isSunk(seen[shooter], ship) ? words.sunk : damage);
      });
      const misses = shots.filter((square) => squares[square] === WATER).sort((a, b) => a - b);
      return sentences(...ships, misses.length > 0 && words.missesAt(listOf(misses)));
    },

    bothFleets(): string {
      if (opponent === 'two') {
        const told = [other(side), side].map((owner) =>
          words.playersFleet(player(owner), lengthsAfloat(other(owner))),
        );
        return sentences(...told);
      }
      const { squares } = seen[other(side)];
      const yours = afloat(seen[other(side)]).map((ship) => {
        const hits = fleet[ship].filter((square) => squares[square] !== COVERED).length;
        return hits > 0 ? words.damagedShip(names[ship], hits) : names[ship];
      });
      return words.fleets(lengthsAfloat(side), yours.join(', '));
    },
  };
}
