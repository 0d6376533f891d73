// Version 2 had one sea. It kept both fleets and a held ship in the puzzle, and a move was a number.
import { isList, isRecord } from '../../../core/format';
import { readFleet, readHabits, readHull } from './fleet-code';
import { CLASSIC_SEA, Sea } from './sea';

/** A fleet was placed, or a hand-over was done. */
const PROCEED = 100;
const GIVE_UP = 101;

/** A ship that cannot be read is simply no longer held. */
function readHeld(sea: Sea, code: string) {
  const [, ship, place, grip] = /^(\d)-(\w+)-(\d+)$/.exec(code) ?? [];
  const hull = readHull(sea, Number(ship), place);
  return hull?.includes(Number(grip)) ? { ship: Number(ship), hull, grip: Number(grip) } : null;
}

/** It checks nothing: what it gives is read like any other save. */
export function fromVersion2(save: Record<string, unknown>): Record<string, unknown> {
  const old = isRecord(save['puzzle']) ? save['puzzle'] : {};
  const sea = { ...CLASSIC_SEA, apart: old['apart'] === 'true' };
  const fleets = [old['first'], old['second']].map((code) => readFleet(sea, `${code}`));
  const [opponent, startsHidden] = [old['opponent'], old['startsHidden'] === 'true'];
  const habits = readHabits(sea, `${old['habits']}`.split(' '));

  // Between the two placings of two players, there is a hand-over.
  const placings = (opponent === 'two' ? [0, 2] : [0]).map((at) => at + Number(startsHidden));
  const moveOf = (move: unknown, index: number) => {
    if (move === GIVE_UP) return { kind: 'give-up' };
    if (move !== PROCEED) return { kind: 'fire', squares: [move] };
    const side = placings.indexOf(index);
    if (side >= 0) return { kind: 'place', fleet: fleets[side] };
    // The battle itself is now played face up, with no hand-overs.
    return index < Math.max(...placings) ? { kind: 'ready' } : [];
  };
  const moves = isList(save['moves']) ? save['moves'].flatMap<object>(moveOf) : null;
  const fleet = fleets[placings.indexOf(moves?.length ?? 0)];
  const held = readHeld(sea, `${old['held']}`);

  return {
    ...save,
    puzzle: {
      ...{ sea, turns: 'one', opponent, names: ['', ''], first: 0 },
      ...{ fleets, startsHidden, seed: Number(old['seed']), habits },
    },
    moves,
    // A battle has no Undo, so all its moves are on the board.
    played: moves?.length,
    draft: fleet && held ? { fleet, held } : null,
  };
}
