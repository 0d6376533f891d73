import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { sentences } from '../../../core/words';
import { Meaning } from '../../../engine/game';
import { COVERED } from '../chart';
import { isFaceUp, shotsDue } from './battle';
import { reports } from './reports';
import { aimedIn, Now, Versus } from './types';
import { VERSUS_WORDS } from './words';

/** Choosing a square fires at it. In a salvo it aims there, or takes that aim back. */
export function shootAt(now: Now, square: Square, language: Language): Meaning<Versus> {
  const words = VERSUS_WORDS.in(language);
  const { seen, side, turns } = now.state;
  const { nameOf, results } = reports(now, language);
  if (seen[side].squares[square] !== COVERED)
    return { says: sentences(results(side, [square]), words.alreadyFired) };
  if (turns !== 'salvo') return { move: { kind: 'fire', squares: [square] } };

  const [before, due] = [aimedIn(now), shotsDue(now.state)];
  const wasAimed = before.includes(square);
  if (!wasAimed && before.length === due) return { says: words.salvoIsFull };
  const aimed = wasAimed ? before.filter((at) => at !== square) : [...before, square];
  return {
    draft: { aimed },
    says: sentences(
      (wasAimed ? words.takenBack : words.aimedAt)(nameOf(square)),
      words.aimTally(aimed.length, due),
      aimed.length === due && words.thenFire,
    ),
  };
}

export function fireSalvo(now: Now, language: Language): Meaning<Versus> {
  const words = VERSUS_WORDS.in(language);
  const [squares, due] = [aimedIn(now), shotsDue(now.state)];
  if (squares.length === due) return { move: { kind: 'fire', squares } };
  if (squares.length > 0) return { says: words.aimMore(due - squares.length) };
  // This may be the second half of a double press, which has cut off the news of the last salvo.
  const { latest, player } = reports(now, language);
  const turn = isFaceUp(now.state) && `${words.turnOf(player(now.state.side))}.`;
  return { says: sentences(latest(), turn, words.aim(due)) };
}
