import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { sentences } from '../../../core/words';
import { colorNames, nameOf, narrate, Now } from '../narration';
import { flippedBy, isSolved, listed, press, tally } from '../rules';
import { TURN_RED_WORDS } from '../words';
import { explain as nextStep, Step } from './explain';
import { COACH_WORDS } from './words';

interface Player {
  readonly cursor: Square;
  readonly moves: readonly Square[];
  readonly marking: boolean;
}

interface Reply {
  readonly text: string;
  /** A square to mark and to count as a hint. */
  readonly hint?: Square;
  /** Turns the marks on the player's moves on or off. */
  readonly marking?: boolean;
}

/** "A1", "C1 twice" */
const named = (now: Now, squares: readonly Square[], language: Language) =>
  [...new Set(squares)].map((square) => {
    const isTwice = squares.indexOf(square) !== squares.lastIndexOf(square);
    return isTwice ? COACH_WORDS.in(language).twice(nameOf(now, square)) : nameOf(now, square);
  });

function reasonFor(step: Step, now: Now, language: Language): string {
  const { fixBottom, clears, clearsInTwo } = COACH_WORDS.in(language);
  if (step.kind === 'top') return fixBottom(named(now, step.presses, language));
  return (now.state.steps[step.above] > 1 ? clearsInTwo : clears)(nameOf(now, step.above));
}

export function explain(now: Now, language: Language): Reply {
  const { next, noMethod } = COACH_WORDS.in(language);
  const step = nextStep(now.state);
  if (!step) return { text: noMethod(TURN_RED_WORDS.in(language).ruleTitles[now.state.rules]) };
  const text = sentences(next(nameOf(now, step.square)), reasonFor(step, now, language));
  return { text, hint: step.square };
}

export function whatIf(now: Now, language: Language, { cursor }: Player): Reply {
  const words = COACH_WORDS.in(language);
  const after = press(now.state, cursor);
  const flipped = flippedBy(after.size, cursor, after.rules);
  const changes = colorNames(now.settings, language).flatMap((color, step) => {
    const squares = flipped.filter((at) => after.steps[at] === step);
    return squares.length > 0 ? words.change(named(now, squares, language), color) : [];
  });
  const left = narrate(language).left({ ...now, state: after });
  const outcome = isSolved(after) ? words.wouldWin : words.wouldLeave(left);
  return { text: sentences(words.wouldTurn(nameOf(now, cursor), changes.join('; ')), outcome) };
}

export function myPresses(now: Now, language: Language, { moves, marking }: Player): Reply {
  const words = COACH_WORDS.in(language);
  if (marking) return { text: words.pressesHidden, marking: false };
  const presses = listed(tally(now.state, moves));
  const text =
    presses.length > 0
      ? words.inEffect(presses.length, named(now, presses, language))
      : words.noneInEffect;
  return { text, marking: true };
}
