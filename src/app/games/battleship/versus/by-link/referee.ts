// A side's shots depend only on what they have found, so two lists of them make the battle as it would have been live.
import { Square } from '../../../../board/geometry';
import { apply, BattleMove, begin, Pair, Setup, shooterIn, Side } from '../battle';
import { termsOf } from '../house-rules';
import { isLegal } from '../layouts';
import { isName } from '../names';
import { Challenge, Letter, Party, Reply, Result } from './letters';

/** A battle's setup, and the moves that it has had. */
export interface Script {
  readonly setup: Setup;
  readonly moves: readonly BattleMove[];
}

const setupOf = ({ rules }: Letter, [own, enemy]: Pair<Party>): Setup => ({
  ...termsOf(rules),
  opponent: 'link',
  names: [own.name, enemy.name],
  first: 0,
  fleets: [own.fleet, enemy.fleet],
  startsHidden: false,
  seed: own.id,
  habits: [],
});

const placed = ({ fleet }: Party): BattleMove => ({ kind: 'place', fleet });

/** Plays both lists in turn, to the end. A side with no shot left gives up. */
function fought({ setup, moves: opening }: Script, shots: Pair<readonly Square[]>) {
  const moves = [...opening];
  let battle = opening.reduce((before, move) => apply(before, move) ?? before, begin(setup));
  while (!battle.end) {
    const by = shooterIn(battle);
    const square = shots[by].at(battle.seen[by].shots.length);
    const move: BattleMove =
      square === undefined ? { kind: 'give-up', by } : { kind: 'fire', squares: [square] };
    const next = apply(battle, move);
    if (!next) break;
    moves.push(move);
    battle = next;
  }
  const fired = (side: Side) => battle.seen[side].shots.length;
  return { setup, moves, usesEveryShot: fired(0) === shots[0].length, end: battle.end };
}

/** The friend places a fleet, and fires until the challenger's is sunk. */
export const answering = (challenge: Challenge | Reply | Result, friend: Party): Script => ({
  setup: { ...setupOf(challenge, [friend, challenge.challenger]), isOneSided: true },
  moves: [],
});

/** The challenger fights the friend's recorded shots. */
export const fighting = (reply: Reply | Result): Script => ({
  setup: { ...setupOf(reply, [reply.challenger, reply.friend]), recorded: reply.friend.shots },
  moves: [placed(reply.challenger)],
});

export function asFriend(result: Result): Script {
  const { challenger, friend } = result;
  const setup: Setup = { ...setupOf(result, [friend, challenger]), first: 1 };
  return fought({ setup, moves: [placed(friend)] }, [friend.shots, challenger.shots]);
}

/** Nobody is "you" here, so it is shown as two players' battle. */
export function asOnlooker(result: Result, names: Pair<string>): Script {
  const { challenger, friend } = result;
  const setup: Setup = { ...setupOf(result, [challenger, friend]), opponent: 'two', names };
  const moves: BattleMove[] = [placed(challenger), { kind: 'ready' }, placed(friend)];
  return fought({ setup, moves }, [challenger.shots, friend.shots]);
}

/** Whether play could have led to it. */
export function isPossible(letter: Letter): boolean {
  const { sea, turns } = termsOf(letter.rules);
  const isSound = ({ name, fleet }: Party) => isName(name) && isLegal(sea, fleet);
  if (turns === 'salvo' || !isSound(letter.challenger)) return false;
  if (letter.kind === 'challenge') return true;

  const { friend } = letter;
  if (!isSound(friend)) return false;
  const hunt = fought({ ...answering(letter, friend), moves: [placed(friend)] }, [
    friend.shots,
    [],
  ]);
  if (!hunt.usesEveryShot || hunt.end?.winner !== 0) return false;
  return (
    letter.kind === 'reply' ||
    fought(fighting(letter), [letter.challenger.shots, friend.shots]).usesEveryShot
  );
}
