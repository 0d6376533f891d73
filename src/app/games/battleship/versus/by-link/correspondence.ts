import { begin, play, Progress } from '../../../../engine/progress';
import { VERSUS } from '../game';
import { Versus } from '../types';
import { Firing, Letter } from './letters';
import { Script } from './referee';

/** An onlooker has opened the result of a battle that was not played in this browser. */
export const ROLES = ['challenger', 'friend', 'onlooker'] as const;

/** One battle by link, or a challenge of the player's own, which may lead to many. */
export interface Correspondence {
  readonly role: (typeof ROLES)[number];
  /** The latest link that came, or the player's own challenge. It is this one's address. */
  readonly letter: Letter;
  /** The date that it came or was made. */
  readonly day: string;
  /** Whether the link that answers it has gone. */
  readonly isSent: boolean;
  /** Null for a challenge of the player's own. */
  readonly game: Progress<Versus> | null;
}

const idFrom = (...ids: number[]) => ['link', ...ids.map((id) => id.toString(36))].join('-');

/** Both ends work out the same one, and so a battle counts once however often its links are opened. */
export const battleId = ({ challenger }: Letter, friend: { readonly id: number }): string =>
  idFrom(challenger.id, friend.id);

export const idOf = ({ letter, game }: Correspondence): string =>
  game?.id ?? idFrom(letter.challenger.id);

export const isAbout = (letter: Letter) => (each: Correspondence) =>
  each.letter.challenger.id === letter.challenger.id;

export const gameOf = ({ setup, moves }: Script, id: string): Progress<Versus> =>
  moves.reduce((game, move) => play(VERSUS, game, move) ?? game, begin(VERSUS, setup, id));

const firingIn = ({ known, hints, revealed }: Progress<Versus>): Firing => ({
  hints,
  revealed,
  shots: known.seen[0].shots,
});

/** What the player has to send, once their part is played. */
export function outgoing({ letter, game }: Correspondence): Letter | null {
  if (!game) return letter;
  if (!game.outcome || letter.kind === 'result') return null;
  if (letter.kind === 'reply')
    return { ...letter, kind: 'result', challenger: { ...letter.challenger, ...firingIn(game) } };
  const { seed: id, names } = game.puzzle;
  const friend = { id, name: names[0], fleet: game.known.fleet, ...firingIn(game) };
  return { ...letter, kind: 'reply', friend };
}

/** It is the player's move while there is something to play or to send. */
export function whoseMove(each: Correspondence): 'yours' | 'theirs' | 'nobody' {
  if (each.game && !each.game.outcome) return 'yours';
  const letter = outgoing(each);
  if (letter && !each.isSent) return 'yours';
  return letter && letter.kind !== 'result' ? 'theirs' : 'nobody';
}
