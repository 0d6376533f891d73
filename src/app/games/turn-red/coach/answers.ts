import { Answer } from '../../../engine/game';
import { TURN_RED } from '../game';
import { Options } from '../options';
import { listed, Position, press, tally } from '../rules';
import { explain as nextStep } from './explain';
import * as words from './words';

type TurnRedAnswer = Answer<Options, Position>;

export const explain: TurnRedAnswer = {
  reply(now) {
    if (TURN_RED.isOver(now.state)) return null;
    const step = nextStep(now.state);
    if (!step) return { text: words.noMethod(now.state) };
    return { text: words.explained(now, step), hint: step.square };
  },
};

export const whatIf: TurnRedAnswer = {
  reply: (now, { cursor }) =>
    TURN_RED.isOver(now.state)
      ? null
      : { text: words.wouldFlip(now, cursor, press(now.state, cursor)) },
};

export const myPresses: TurnRedAnswer = {
  reply: (now, { moves, marking }) => ({
    text: marking ? words.PRESSES_HIDDEN : words.pressesShown(now, listed(tally(now.state, moves))),
    marking: !marking,
  }),
};
