import { range } from '../../../board/geometry';
import { COVERED, WATER } from '../chart';
import { apply, begin, known, shotsDue } from './battle';
import { SMALL_SEA } from './opponent/battles.testing';

describe('the rules of a battle', () => {
  const fleet = [
    [0, 1, 2, 3],
    [12, 13, 14],
    [24, 25],
  ];
  const start = (turns) => {
    const agreed = { sea: SMALL_SEA, turns, opponent: 'two', names: ['', ''], first: 0 } as const;
    const placing = { kind: 'place', fleet } as const;
    const setup = {
      ...agreed,
      fleets: [fleet, fleet],
      startsHidden: false,
      seed: 1,
      habits: [],
    } as const;
    const moves = [placing, { kind: 'ready' }, placing] as const;
    return moves.reduce((battle, move) => apply(battle, move) ?? battle, begin(setup));
  };
  const fire = (battle, squares: number[]) => apply(battle, { kind: 'fire', squares });

  it('refuse a salvo that is short, long, doubled or off the sea', () => {
    for (const squares of [[], [0, 1], [0, 1, 2, 3], [0, 1, 1], [0, 1, 36]])
      expect(fire(start('salvo'), squares)).toBeNull();
    expect(fire(start('one'), [0, 1])).toBeNull();
  });

  it('shrink a salvo to the squares that are left', () => {
    const battle = start('salvo');
    const squares = range(36).map((square) => (square === 3 ? COVERED : WATER));
    const nearlyAll = { ...battle.seen[0], squares };
    expect(shotsDue(battle)).toBe(3);
    expect(shotsDue({ ...battle, seen: [nearlyAll, battle.seen[1]] })).toBe(1);
  });

  it('give two players’ screen neither fleet', () => {
    const { fleet: own, enemyFleet, ...rest } = known(start('one'));
    expect([own, enemyFleet, 'fleets' in rest]).toEqual([[], [], false]);
  });
});
