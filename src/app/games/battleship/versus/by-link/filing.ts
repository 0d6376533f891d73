// Where a link that is opened belongs. What is there already is never reset.
import { Pair } from '../battle';
import { battleId, Correspondence, gameOf, idOf, isAbout } from './correspondence';
import { Letter, Party, Result } from './letters';
import { answering, asFriend, asOnlooker, fighting } from './referee';

/** What a new battle may need that is not in its link. */
export interface Occasion {
  readonly day: string;
  /** The player, as they start on a challenge. */
  readonly player: Party;
  /** What an onlooker calls a challenger and a friend who gave no names. */
  readonly nameless: Pair<string>;
}

function withResult(all: readonly Correspondence[], letter: Result, occasion: Occasion) {
  const { challenger, friend } = letter;
  const id = battleId(letter, friend);
  const news = { letter, day: occasion.day, isSent: false };
  const own = all.find((each) => idOf(each) === id);
  if (own?.role === 'friend' && own.letter.kind === 'challenge') {
    const { hints, revealed } = friend;
    return { ...own, ...news, game: { ...gameOf(asFriend(letter), id), hints, revealed } };
  }
  if (own?.game?.outcome) return own;

  const seenId = `${id}-seen`;
  const [first, second] = occasion.nameless;
  const script = asOnlooker(letter, [challenger.name || first, friend.name || second]);
  const seen: Correspondence = { role: 'onlooker', ...news, game: gameOf(script, seenId) };
  return all.find((each) => idOf(each) === seenId) ?? seen;
}

/** Gives one of `all`, or a new or changed one to be stored. */
export function fileLetter(
  all: readonly Correspondence[],
  letter: Letter,
  occasion: Occasion,
): Correspondence {
  const { day, player } = occasion;
  const news = { letter, day, isSent: false };
  if (letter.kind === 'result') return withResult(all, letter, occasion);
  if (letter.kind === 'reply') {
    const id = battleId(letter, letter.friend);
    const known = all.find((each) => idOf(each) === id);
    return known ?? { role: 'challenger', ...news, game: gameOf(fighting(letter), id) };
  }
  const known = all.filter(isAbout(letter)).find(({ role, game }) => !game || role === 'friend');
  const game = gameOf(answering(letter, player), battleId(letter, player));
  return known ?? { role: 'friend', ...news, game };
}

/** In a group, a player comes across the others' links, and those show the challenger's fleet. */
export function isForAnother(all: readonly Correspondence[], { letter, role }: Correspondence) {
  const answer = all.filter(isAbout(letter)).find((each) => each.role === 'friend')?.game;
  if (role === 'friend' || !answer) return false;
  return letter.kind === 'reply' || !answer.outcome;
}
