import { Size, squareAt } from '../../../board/geometry';

const CLASSIC = { size: { rows: 10, columns: 10 }, ships: [5, 4, 3, 3, 2], apart: false };

/** Carrier A1 to E1, battleship J1 to J4, cruiser C3 to C5, submarine A9 to C9, destroyer F6 to G6. */
const OWN = [
  [0, 1, 2, 3, 4],
  [9, 19, 29, 39],
  [22, 32, 42],
  [80, 81, 82],
  [55, 56],
];

/** Every ship runs across from column A, in rows 1, 3, 5 and so on. */
const inRows = (size: Size, ships: number[]) =>
  ships.map((length, ship) =>
    Array.from({ length }, (_, column) => squareAt(size, 2 * ship, column)),
  );

export const ENEMY_SQUARES = 'A1 B1 C1 D1 E1 A3 B3 C3 D3 A5 B5 C5 A7 B7 C7 A9 B9'.split(' ');
export const SMALL_SQUARES = 'A1 B1 C1 D1 A3 B3 C3 A5 B5'.split(' ');

/** The stored text of a battle, so many steps of placing and handing over from its start. */
export function savedBattle(opponent: string, steps = 0, sea = CLASSIC, turns = 'one'): string {
  const enemy = inRows(sea.size, sea.ships);
  const fleets = [sea === CLASSIC ? OWN : enemy, enemy];
  const moves = [
    { kind: 'place', fleet: fleets[0] },
    { kind: 'ready' },
    { kind: 'place', fleet: fleets[1] },
  ].slice(0, steps);
  const agreed = { sea, turns, opponent, names: ['', ''], first: 0 };
  const puzzle = { ...agreed, fleets, startsHidden: false, seed: 1, habits: [] };
  const aids = { hints: 0, hint: null, revealed: false, showing: false };
  return JSON.stringify({
    version: 3,
    data: [{ id: 'battle-1', daily: null, puzzle, played: moves.length, moves, ...aids }],
  });
}
