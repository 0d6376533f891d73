import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { LetterStyle, squareName } from '../../../core/square-names';
import { COVERED, WATER } from '../chart';
import { BATTLESHIP_WORDS } from '../words';
import { Battle, lastShooter, other } from './battle';
import { headingOf } from './placing';
import { CLASSIC_SEA } from './sea';
import { HIT, isSunk, Sightings } from './sightings';
import { VERSUS_WORDS } from './words';

export const afloat = (seen: Sightings): number[] =>
  CLASSIC_SEA.ships.flatMap((_, ship) => (isSunk(seen, ship) ? [] : ship));

export function headingFor({ stage, side, opponent }: Battle, language: Language): string {
  const words = VERSUS_WORDS.in(language);
  const name = BATTLESHIP_WORDS.in(language).opponents[opponent];
  if (opponent !== 'two') return stage === 'placing' ? words.place : words.against(name);
  if (stage === 'placing') return words.playerPlaces(side + 1);
  return stage === 'aiming' ? words.turnOf(side + 1) : name;
}

/** Puts ships and shots into words. */
export function reports(language: Language, letters: LetterStyle) {
  const words = VERSUS_WORDS.in(language);
  const { ships, water, sunk } = BATTLESHIP_WORDS.in(language);
  const names = ships.classic;
  const nameOf = (square: Square) => squareName(CLASSIC_SEA.size, square, letters);

  /** "B2, hit." With no square it is the latest. */
  function shot({ squares, shots }: Sightings, missed: string, square = shots[shots.length - 1]) {
    const found = squares[square];
    if (found === WATER) return `${nameOf(square)}, ${missed}.`;
    return `${nameOf(square)}, ${found === HIT ? words.states.hit : sunk(names[found])}.`;
  }

  return {
    /** As its shooter hears it, and as its target does. */
    fired: (seen: Sightings, square?: Square) => shot(seen, water, square),
    incoming: (seen: Sightings) => shot(seen, words.states.miss),
    latest: (battle: Battle) => shot(battle.seen[lastShooter(battle)], water),

    berth: (ship: number, hull: readonly Square[]) =>
      words.berth(
        names[ship],
        nameOf(hull[0]),
        nameOf(hull[hull.length - 1]),
        headingOf(hull) === 'down',
      ),

    bothFleets({ seen, side, fleet }: Battle): string {
      const incoming = seen[other(side)];
      const theirs = afloat(seen[side]).map((ship) => `${names[ship]} ${CLASSIC_SEA.ships[ship]}`);
      const yours = afloat(incoming).map((ship) => {
        const hits = fleet[ship].filter((square) => incoming.squares[square] !== COVERED).length;
        return hits > 0 ? words.damagedShip(names[ship], hits) : names[ship];
      });
      return words.fleets(theirs.join(', '), yours.join(', '));
    },
  };
}
