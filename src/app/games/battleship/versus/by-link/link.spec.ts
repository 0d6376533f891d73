import fc from 'fast-check';
import frozen from '../../../../../../e2e/samples/links-v1.json';
import { range, squareCount } from '../../../../board/geometry';
import { drawDistinct, Random, seededRandom } from '../../../../core/random';
import { anySeed, expectAlways, same, textFrom } from '../../../../core/seeded.testing';
import type { Layout } from '../../rules';
import { HouseRules, termsOf } from '../house-rules';
import { randomLayout } from '../layouts';
import { gameOf } from './correspondence';
import { seal } from './envelope';
import { Letter, Reply, Result } from './letters';
import { CHALLENGE, REPLY, RESULT, squaresAt } from './letters.testing';
import { readLink, writeLink } from './link';
import { asFriend, asOnlooker } from './referee';

const anyRules = fc.record({
  sea: fc.constantFrom('classic', 'small'),
  turns: fc.constantFrom('one', 'again'),
  apart: fc.boolean(),
});

/** Fires at random until the fleet is sunk. */
function shotsAt(fleet: Layout, squares: number, random: Random): number[] {
  const all = drawDistinct(random, squares, squares);
  return all.slice(0, Math.max(...fleet.flat().map((square) => all.indexOf(square))) + 1);
}

/** Two sides that fire at random, in turn, with no use of the game's own rules. */
function liveBattle(rules: HouseRules, seed: number) {
  const [random, { sea }] = [seededRandom(seed), termsOf(rules)];
  const fleets = [randomLayout(sea, random), randomLayout(sea, random)];
  const lists = [1, 0].map((target) => shotsAt(fleets[target], squareCount(sea.size), random));
  const fired = [0, 0];
  let side = 0;
  while (++fired[side] < lists[side].length) {
    const isHit = fleets[1 - side].flat().includes(lists[side][fired[side] - 1]);
    if (!isHit || rules.turns === 'one') side = 1 - side;
  }
  const party = (at: number, name: string) => ({ id: random(2 ** 32), name, fleet: fleets[at] });
  const firing = (shots: number[]) => ({ hints: random(9), revealed: random(2) > 0, shots });
  const reply: Reply = {
    ...{ kind: 'reply', rules, challenger: party(0, 'Ann') },
    friend: { ...party(1, 'Zoë'), ...firing(lists[1]) },
  };
  const challenger = { ...reply.challenger, ...firing(lists[0].slice(0, fired[0])) };
  const result: Result = { ...reply, kind: 'result', challenger };
  return { reply, result, winner: side, fired };
}

const faultIn = (code: string) => {
  const opened = readLink(code);
  return 'fault' in opened ? opened.fault : 'none';
};
const CODES = [CHALLENGE, REPLY, RESULT].map(writeLink);

describe('a battle’s link', () => {
  for (const [name, { code, letter }] of Object.entries(frozen)) {
    it(`of version 1 reads and writes as it did: ${name}`, () => {
      const opened = readLink(code);
      expect<unknown>(opened).toEqual({ letter });
      expect('letter' in opened && writeLink(opened.letter)).toBe(code);
    });
  }

  it('carries any battle, which comes out as it would have live', () => {
    expectAlways(
      fc.tuple(anyRules, anySeed),
      ([rules, seed]) => {
        const { reply, result, winner, fired } = liveBattle(rules, seed);
        const seen = gameOf(asOnlooker(result, ['', '']), 'id').known;
        const friends = gameOf(asFriend(result), 'id').known;
        const counts = seen.seen.map(({ shots }) => shots.length);
        return (
          [reply, result].every((letter) => same(readLink(writeLink(letter)), { letter })) &&
          same([seen.end, counts], [{ winner, gaveUp: false }, fired]) &&
          friends.end?.winner === 1 - winner
        );
      },
      60,
    );
  });

  it('is as long for a reply of 17 shots as for one of 100, and leaves room for an address', () => {
    const { reply } = liveBattle({ sea: 'classic', turns: 'one', apart: false }, 1);
    const hits = reply.challenger.fleet.flat();
    const misses = range(100).filter((square) => !hits.includes(square));
    const [short, long] = [hits, [...misses, ...hits]].map((shots) =>
      writeLink({
        ...reply,
        challenger: { ...reply.challenger, name: 'Jonathan' },
        friend: { ...reply.friend, name: 'Caroline', shots },
      }),
    );
    expect([faultIn(short), faultIn(long), short.length]).toEqual(['none', 'none', long.length]);
    expect(`${'x'.repeat(60)}#/battleship/versus/${long}`.length).toBeLessThan(260);
    expect(short + long).toMatch(/^[a-z\d]+$/);
    expect(short).not.toMatch(/(.)\1{4}/);
  });

  it('keeps a name of 24 characters in any script', () => {
    for (const name of ['<b>$&</b> #/?%', 'محمد', '山田 太郎', 'अनन्या', '🦈'.repeat(24), '']) {
      const letter = { ...REPLY, friend: { ...REPLY.friend, name } };
      expect(readLink(writeLink(letter))).toEqual({ letter });
    }
  });

  it('is known to be cut short, wherever that is', () => {
    const cuts = CODES.flatMap((code) => range(code.length).map((end) => code.slice(0, end)));
    expect(new Set(cuts.map(faultIn))).toEqual(new Set(['cut']));
    expect(faultIn(`${CODES[0].slice(0, -2)} good luck`)).toBe('cut');
    expect(faultIn(`${CODES[1].slice(0, 30)}…`)).toBe('cut');
  });

  it('is known to be changed, for any one character', () => {
    const others = (old: string) => [...'0123456789abcdefghijklmnopqrstuvwxyz'.replace(old, '')];
    const changes = CODES.flatMap((code) =>
      [...code].flatMap((old, at) =>
        [...others(old), ...(at < code.length - 1 ? '-_é' : '')].map(
          (each) => code.slice(0, at) + each + code.slice(at + 1),
        ),
      ),
    );
    expect(new Set(changes.map(faultIn))).toEqual(new Set(['changed']));
  });

  it('is known to come from a later version', () => {
    expect(faultIn(seal('anything', 2))).toBe('later');
  });

  const { challenger, friend, rules } = REPLY;
  const fleetWith = (destroyer: string) => [...challenger.fleet.slice(0, 2), squaresAt(destroyer)];
  const impossible: Record<string, Letter> = {
    'ships that overlap': {
      ...CHALLENGE,
      challenger: { ...challenger, fleet: fleetWith('A2 A3') },
    },
    'ships that touch against the rules': {
      ...CHALLENGE,
      rules: { ...rules, apart: true },
      challenger: { ...challenger, fleet: fleetWith('A4 B4') },
    },
    salvos: { ...CHALLENGE, rules: { ...rules, turns: 'salvo' } },
    'a name of 25 characters': { ...REPLY, friend: { ...friend, name: 'x'.repeat(25) } },
    'shots that stop early': { ...REPLY, friend: { ...friend, shots: friend.shots.slice(0, -1) } },
    'a reply that fires on': { ...REPLY, friend: { ...friend, shots: [...friend.shots, 34] } },
    'a result that fires on': {
      ...RESULT,
      challenger: { ...RESULT.challenger, shots: [...RESULT.challenger.shots, 30] },
    },
  };
  for (const [what, letter] of Object.entries(impossible))
    it(`is impossible with ${what}`, () => expect(faultIn(writeLink(letter))).toBe('impossible'));

  it('opens as people paste it', () => {
    const code = CODES[1];
    const [head, tail] = [code.slice(0, 40), code.slice(40)];
    const pasted = [
      ...['.', '),', '’', '**', '。', '>', ' see you', 'Thanks', '/'].map((end) => code + end),
      ...[' ', '\r\n', '\n> ', '\u200b', '\u00ad', '=\n'].map((gap) => head + gap + tail),
      code.toUpperCase(),
    ];
    for (const text of pasted) expect(readLink(text)).withContext(text).toEqual({ letter: REPLY });
  });

  it('is refused, and never throws, whatever else it holds', () => {
    const body = fc.string({ unit: fc.constantFrom(...'019az'), maxLength: 300, size: 'max' });
    expectAlways(textFrom(CODES[0].slice(0, 5), 'a', ' ', '.'), (text) => faultIn(text) !== 'none');
    expectAlways(body, (digits) => ['impossible', 'none'].includes(faultIn(seal(digits))));
  });
});
