import { parseSquare } from '../../../../core/square-names';
import { Challenge, Reply, Result } from './letters';

export const squaresAt = (places: string) =>
  places.split(' ').map((place) => parseSquare({ rows: 6, columns: 6 }, place) ?? NaN);

export const ANNS_SHIPS = 'A1 B1 C1 D1 A3 B3 C3 A5 B5';
export const BOBS_SHIPS = 'F1 F2 F3 F4 D2 D3 D4 D6 E6';

const fleetOn = (places: string) => {
  const squares = squaresAt(places);
  return [squares.slice(0, 4), squares.slice(4, 7), squares.slice(7)];
};

export const CHALLENGE: Challenge = {
  kind: 'challenge',
  rules: { sea: 'small', turns: 'one', apart: false },
  challenger: { id: 1001, name: 'Ann', fleet: fleetOn(ANNS_SHIPS) },
};

/** Bob misses once, and needs ten shots. */
export const REPLY: Reply = {
  ...CHALLENGE,
  kind: 'reply',
  friend: {
    ...{ id: 2002, name: 'Bob', fleet: fleetOn(BOBS_SHIPS) },
    ...{ hints: 2, revealed: false, shots: squaresAt(`F6 ${ANNS_SHIPS}`) },
  },
};

/** Ann needs as many, and wins by firing first. */
export const RESULT: Result = {
  ...REPLY,
  kind: 'result',
  challenger: {
    ...CHALLENGE.challenger,
    ...{ hints: 0, revealed: true, shots: squaresAt(`A1 ${BOBS_SHIPS}`) },
  },
};
