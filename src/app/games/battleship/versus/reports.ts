import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { squareName } from '../../../core/square-names';
import { COVERED, WATER } from '../chart';
import { FLEETS } from '../fleets';
import { KnownShip, SHIP_ART } from '../ships';
import { BATTLESHIP_WORDS } from '../words';
import { Battle, lastShooter, other } from './battle';
import { headingOf } from './placing';
import { HIT, isSunk, Sightings } from './sightings';
import { Now } from './types';
import { VERSUS_WORDS } from './words';

export const afloat = (seen: Sightings): number[] =>
  seen.sea.ships.flatMap((_, ship) => (isSunk(seen, ship) ? [] : ship));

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

export function headingFor({ stage, side, opponent }: Battle, language: Language): string {
  const words = VERSUS_WORDS.in(language);
  const name = BATTLESHIP_WORDS.in(language).opponents[opponent];
  if (opponent !== 'two') return stage === 'placing' ? words.place : words.against(name);
  if (stage === 'placing') return words.playerPlaces(side + 1);
  return stage === 'aiming' ? words.turnOf(side + 1) : name;
}

/** Puts ships and shots into words. */
export function reports({ state, settings }: Now, language: Language) {
  const words = VERSUS_WORDS.in(language);
  const { water, sunk } = BATTLESHIP_WORDS.in(language);
  const names = shipsIn(state.seen[0], language).map(({ name }) => name);
  const nameOf = (square: Square) => squareName(state.sea.size, square, settings.letters);

  /** "B2, hit." With no square it is the latest. */
  function shot({ squares, shots }: Sightings, missed: string, square = shots[shots.length - 1]) {
    const found = squares[square];
    if (found === WATER) return `${nameOf(square)}, ${missed}.`;
    return `${nameOf(square)}, ${found === HIT ? words.states.hit : sunk(names[found])}.`;
  }

  return {
    nameOf,
    /** As its shooter hears it, and as its target does. */
    fired: (seen: Sightings, square?: Square) => shot(seen, water, square),
    incoming: (seen: Sightings) => shot(seen, words.states.miss),
    latest: () => shot(state.seen[lastShooter(state)], water),

    berth: (ship: number, hull: readonly Square[]) =>
      words.berth(
        names[ship],
        nameOf(hull[0]),
        nameOf(hull[hull.length - 1]),
        headingOf(hull) === 'down',
      ),

    bothFleets(): string {
      const { sea, seen, side, fleet } = state;
      const incoming = seen[other(side)];
      const theirs = afloat(seen[side]).map((ship) => `${names[ship]} ${sea.ships[ship]}`);
      const yours = afloat(incoming).map((ship) => {
        const hits = fleet[ship].filter((square) => incoming.squares[square] !== COVERED).length;
        return hits > 0 ? words.damagedShip(names[ship], hits) : names[ship];
      });
      return words.fleets(theirs.join(', '), yours.join(', '));
    },
  };
}
