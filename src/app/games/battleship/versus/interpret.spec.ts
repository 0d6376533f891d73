import { ENGLISH } from '../../../core/language';
import { interpret } from './interpret';
import { placesIn } from './layouts';
import { CLASSIC_SEA } from './sea';
import { noSightings } from './sightings';

describe('turning a ship twice', () => {
  const sea = { ...CLASSIC_SEA, ships: [5] };
  const state = { stage: 'placing', sea, seen: [noSightings(sea)] };
  const turn = (draft, square: number) => {
    const now = { state, draft, settings: {} } as never;
    return interpret(now, { square, verb: 'turn' }, ENGLISH)?.['draft'];
  };

  for (const isHeld of [true, false]) {
    it(`leaves it as it was, anywhere on the board and ${isHeld ? 'in' : 'out of'} hand`, () => {
      const strays = placesIn(sea)[0].flatMap((hull) =>
        hull.filter((grip) => {
          const draft = { fleet: [hull], held: isHeld ? { ship: 0, hull, grip } : null };
          const { fleet, held } = turn(turn(draft, grip), grip);
          return String(held?.hull ?? fleet[0]) !== String(hull);
        }),
      );
      expect(strays).toEqual([]);
    });
  }
});
