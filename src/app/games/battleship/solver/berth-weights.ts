/*
 * Belief propagation. A berth is likely in proportion to the room that it leaves the other ships,
 * so its weight is a product with one factor for each of them: the share of that ship's weight that
 * stays clear of the berth. Those weights depend on this ship's in turn, so the shares are refined
 * in rounds. A ship's own factor is left out of what it is told, or the same overlap would count
 * twice. This is exact for two ships. With more, it misses only the effect of ships that crowd each
 * other in a ring, which is small unless three of them compete for one pocket of the board.
 */
import { Square } from '../../../board/geometry';
import { Afloat, Berth } from './berths';

const ROUNDS = 3;

/** For each ship, the share of it that stays clear of each berth of one other ship. */
type Room = readonly (readonly number[])[];

const weightsFrom = (room: Room, ignoredShip?: number): number[] =>
  room[0].map((_, berth) =>
    room.reduce(
      (weight, shares, ship) => (ship === ignoredShip ? weight : weight * shares[berth]),
      1,
    ),
  );

/** Numbers the joint between a square and the next one of its berth. */
const jointAfter = (square: Square, { top, bottom }: Berth) =>
  2 * square + (top === bottom ? 0 : 1);

/**
 * Two straight ships that overlap share one more square than they share joints between squares. So
 * the weight that overlaps a berth is the weight on its squares less the weight on its joints, and
 * no berth has to be compared with another.
 */
function overlapMeter({ berths }: Afloat, weights: readonly number[], squareCount: number) {
  const onSquare = new Float64Array(squareCount);
  const onJoint = new Float64Array(2 * squareCount);
  const total = weights.reduce((sum, weight) => sum + weight);
  berths.forEach((berth, index) => {
    berth.squares.forEach((square, place, { length }) => {
      onSquare[square] += weights[index] / total;
      if (place < length - 1) onJoint[jointAfter(square, berth)] += weights[index] / total;
    });
  });
  return (berth: Berth): number =>
    berth.squares.reduce(
      (sum, square, place, { length }) =>
        sum + onSquare[square] - (place < length - 1 ? onJoint[jointAfter(square, berth)] : 0),
      0,
    );
}

/** For each ship, numbers roughly proportional to how many layouts use each of its berths. */
export function estimateBerthWeights(afloat: readonly Afloat[], squareCount: number): number[][] {
  const rooms: Room[] = afloat.map(({ berths }) => afloat.map(() => berths.map(() => 1)));
  for (let round = 0; round < ROUNDS; round++) {
    afloat.forEach(({ berths }, ship) => {
      rooms[ship] = rooms[ship].map((shares, other) => {
        if (other === ship) return shares;
        const overlap = overlapMeter(afloat[other], weightsFrom(rooms[other], ship), squareCount);
        return berths.map((berth) => 1 - overlap(berth));
      });
    });
  }
  return rooms.map((room) => weightsFrom(room));
}
