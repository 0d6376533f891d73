import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { sentences } from '../../../core/words';
import { Answer } from '../../../engine/game';
import { TURN_RED } from '../game';
import { colorNames, nameOf, Now } from '../narration';
import { Options } from '../options';
import { flippedBy, listed, Position, press, tally } from '../rules';
import { TURN_RED_WORDS } from '../words';
import { explain as nextStep, Step } from './explain';
import { COACH_WORDS } from './words';

type TurnRedAnswer = Answer<Options, Position>;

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

export const explain: TurnRedAnswer = {
  reply(now, _, language) {
    if (TURN_RED.isOver(now.state)) return null;
    const { next, noMethod } = COACH_WORDS.in(language);
    const step = nextStep(now.state);
    if (!step) return { text: noMethod(TURN_RED_WORDS.in(language).ruleTitles[now.state.rules]) };
    const text = sentences(next(nameOf(now, step.square)), reasonFor(step, now, language));
    return { text, hint: step.square };
  },
};

export const whatIf: TurnRedAnswer = {
  reply(now, { cursor }, language) {
    if (TURN_RED.isOver(now.state)) return null;
    const words = COACH_WORDS.in(language);
    const after = press(now.state, cursor);
    const flipped = flippedBy(after.size, cursor, after.rules);
    const changes = colorNames(now.settings, language).flatMap((color, step) => {
      const squares = flipped.filter((at) => after.steps[at] === step);
      return squares.length > 0 ? words.change(named(now, squares, language), color) : [];
    });
    const left = TURN_RED.words(language).left({ ...now, state: after });
    const outcome = TURN_RED.isOver(after) ? words.wouldWin : words.wouldLeave(left);
    return { text: sentences(words.wouldTurn(nameOf(now, cursor), changes.join('; ')), outcome) };
  },
};

export const myPresses: TurnRedAnswer = {
  reply(now, { moves, marking }, language) {
    const words = COACH_WORDS.in(language);
    if (marking) return { text: words.pressesHidden, marking: false };
    const presses = listed(tally(now.state, moves));
    const text =
      presses.length > 0
        ? words.inEffect(presses.length, named(now, presses, language))
        : words.noneInEffect;
    return { text, marking: true };
  },
};
