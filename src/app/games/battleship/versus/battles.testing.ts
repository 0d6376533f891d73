/** Carrier A1 to E1, battleship J1 to J4, cruiser C3 to C5, submarine A9 to C9, destroyer F6 to G6. */
const OWN = '0a-9d-22d-80a-55a';
/** Every ship runs across from column A, in rows 1, 3, 5, 7 and 9. */
const ENEMY = '0a-20a-40a-60a-80a';

export const ENEMY_SQUARES = 'A1 B1 C1 D1 E1 A3 B3 C3 D3 A5 B5 C5 A7 B7 C7 A9 B9'.split(' ');

/** The stored text of a battle with those fleets. Move 100 starts it. */
export const savedBattle = (opponent: string, moves: number[] = []) =>
  JSON.stringify({
    version: 2,
    data: [
      {
        ...{ id: 'battle-1', daily: null, hints: 0, hint: null, revealed: false, showing: false },
        puzzle: { opponent, apart: 'false', first: OWN, second: ENEMY, seed: '1' },
        played: moves.length,
        moves,
      },
    ],
  });
