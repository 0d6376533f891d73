/** The ships are on C3 to C5, A1 to B1, E1 to E2, A4, A6 and E5. */
export const SIX =
  '/sonar?ships=3-2-2-1-1-1&rows=3-1-1-2-2-1&columns=3-1-3-0-3-0&given=C3t-C5b-E5s';
/** Its ship squares that are not given. */
export const SIX_SHIPS = ['A1', 'B1', 'E1', 'E2', 'A4', 'C4', 'A6'];
/** A1 and C3, or C1 and A3. */
export const TWO_WAYS = '/sonar?ships=1-1&rows=1-0-1-0&columns=1-0-1-0';
/** Its sums are right, but its two ships would touch. */
export const NO_WAY = '/sonar?ships=1-1&rows=1-1-0-0&columns=1-1-0-0';
