import { parseSquare, squareName } from '../../../core/square-names';
import { besideHits } from './beside-hits';
import { readFleet } from './fleet-code';
import { classicSea } from './opponent/battles.testing';
import { afterShot, noSightings } from './sightings';

/** Its cruiser is on C3 to C5. */
const FLEET = readFleet(classicSea(false), '0a-9d-22d-80a-55a') ?? [];

function beside(shots: string, apart = false): string {
  const { size } = classicSea(apart);
  const seen = shots
    .split(' ')
    .reduce(
      (before, name) => afterShot(before, parseSquare(size, name) ?? NaN, FLEET),
      noSightings(classicSea(apart)),
    );
  return besideHits(seen)
    .map((square) => squareName(size, square))
    .sort()
    .join(' ');
}

describe('the squares beside a wounded ship', () => {
  it('are all around its hits, if ships may touch', () => {
    expect(beside('C3 C4')).toBe('B3 B4 C2 C5 D3 D4');
  });

  it('are only in line with them, if ships may not', () => {
    expect(beside('C3 C4', true)).toBe('C2 C5');
  });

  it('leave out a gap that is too short for any ship afloat', () => {
    expect(beside('F6 G6 C3 B3 E3')).toBe('C2 C4');
  });
});
