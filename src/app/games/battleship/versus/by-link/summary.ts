import { Language } from '../../../../core/language';
import { sentences } from '../../../../core/words';
import { headingFor, playerName } from '../reports';
import { rulesInWords } from '../rule-words';
import { VERSUS_WORDS } from '../words';
import { Correspondence, isAbout, outgoing, whoseMove } from './correspondence';
import { Help } from './letters';
import { LINK_WORDS } from './words';

export function titleOf({ role, game }: Correspondence, language: Language): string {
  const words = LINK_WORDS.in(language);
  if (!game) return words.yourChallenge;
  return role === 'onlooker'
    ? words.between(...game.known.names)
    : headingFor(game.known, language);
}

/** Follows the result: the help that each side used, and what comes next. */
export function afterword(battle: Correspondence, language: Language): string {
  const words = LINK_WORDS.in(language);
  const { role, letter, game, isSent } = battle;
  if (!game?.known.end) return '';
  const { names, end } = game.known;
  const isUsed = ({ hints, revealed }: Help) => hints > 0 || revealed;
  const helpOf = (name: string, help: Help) =>
    isUsed(help) && words.theirHelp(name, help.hints, help.revealed);
  const own = isUsed(game) && words.ownHelp(game.hints, game.revealed);
  if (letter.kind === 'challenge')
    return sentences(own, (isSent ? words.awaitResult : words.sendNext)(names[1]));
  if (letter.kind === 'reply') {
    const needed = end.winner === 0 && words.needed(names[1], letter.friend.shots.length);
    return sentences(needed, own, helpOf(names[1], letter.friend));
  }
  return role === 'friend'
    ? sentences(own, helpOf(names[1], letter.challenger))
    : sentences(helpOf(names[0], letter.challenger), helpOf(names[1], letter.friend));
}

export const repliesTo = (challenge: Correspondence, all: readonly Correspondence[]) =>
  all.filter(isAbout(challenge.letter)).filter(({ letter }) => letter.kind === 'reply');

function winnerIn({ role, game }: Correspondence, language: Language): string | false {
  const { playerWon, youWon, youLost } = VERSUS_WORDS.in(language);
  if (!game?.known.end || game.known.isOneSided) return false;
  const { winner } = game.known.end;
  if (role === 'onlooker') return playerWon(playerName(game.known, winner, language));
  return winner === 0 ? youWon : youLost;
}

function moveIn(battle: Correspondence, all: readonly Correspondence[], language: Language) {
  const words = LINK_WORDS.in(language);
  const [move, letter] = [whoseMove(battle), outgoing(battle)];
  if (move === 'yours') return letter ? words.yourMoveToSend[letter.kind] : words.yourMove;
  if (!battle.game) return words.replies(repliesTo(battle, all).length);
  return move === 'theirs' && words.theirMove(battle.letter.challenger.name);
}

/** A line of the list. */
export const summaryOf = (
  battle: Correspondence,
  all: readonly Correspondence[],
  language: Language,
) => ({
  title: titleOf(battle, language),
  standing: [winnerIn(battle, language), moveIn(battle, all, language)].filter(Boolean).join('. '),
  details: `${LINK_WORDS.in(language).date(battle.day)}. ${rulesInWords(battle.letter.rules, language)}`,
});
