import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { sentences } from '../../../core/words';
import type { Engine } from '../../../engine/engine';
import { movesOnBoard } from '../../../engine/progress';
import { partsOf } from '../method/clearing';
import { nameOf, narrate, Now } from '../narration';
import { flippedBy, isSolved, listed, press, tally } from '../rules';
import { TurnRed } from '../types';
import { explain as nextStep, Step } from './explain';
import { colored, named } from './naming';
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

function reasonFor(step: Step, now: Now, language: Language): string {
  const { cure, clears, clearsAslant, clearsInTwo } = COACH_WORDS.in(language);
  const { rules, steps } = now.state;
  if (step.kind === 'cure') return cure(named(now, step.presses, language))[rules];
  const above = nameOf(now, step.above);
  if (rules === 'diagonal') return clearsAslant(above);
  return (steps[step.above] > 1 ? clearsInTwo : clears)(above);
}

function explain(now: Now, language: Language, { moves }: Player): Reply {
  const { next, half } = COACH_WORDS.in(language);
  const step = nextStep(now.state, moves);
  if (!step) return { text: narrate(language).status(now) };
  const parts = partsOf(now.state);
  const [{ squares }] = parts.filter((part) => part.squares.includes(step.square));
  const isNewHalf = parts.length > 1 && !squares.includes(moves.at(-1) ?? -1);
  const text = sentences(
    isNewHalf && half(nameOf(now, squares[0])),
    next(nameOf(now, step.square)),
    reasonFor(step, now, language),
  );
  return { text, hint: step.square };
}

function whatIf(now: Now, language: Language, { cursor }: Player): Reply {
  const words = COACH_WORDS.in(language);
  const after = press(now.state, cursor);
  const flipped = flippedBy(after.size, cursor, after.rules);
  const changes = colored({ ...now, state: after }, flipped, language);
  const left = narrate(language).left({ ...now, state: after });
  const outcome = isSolved(after) ? words.wouldWin : words.wouldLeave(left);
  return { text: sentences(words.wouldTurn(nameOf(now, cursor), changes), outcome) };
}

function myPresses(now: Now, language: Language, { moves, marking }: Player): Reply {
  const words = COACH_WORDS.in(language);
  if (marking) return { text: words.pressesHidden, marking: false };
  const presses = listed(tally(now.state, moves));
  const text =
    presses.length > 0
      ? words.inEffect(presses.length, named(now, presses, language))
      : words.noneInEffect;
  return { text, marking: true };
}

const ANSWERS = { explain, whatIf, myPresses };

export type Question = keyof typeof ANSWERS;

/** Also puts the answer's marks on the board. */
export function answer(
  question: Question,
  engine: Engine<TurnRed>,
  cursor: Square,
  language: Language,
): Reply {
  const progress = engine.progress();
  // A lesson that cues has a way of its own, and another would contradict it.
  const cue = question === 'explain' && engine.slot.remark?.(progress);
  if (cue) return { text: cue };
  const player = { cursor, moves: movesOnBoard(progress), marking: progress.marking };
  const reply = ANSWERS[question](engine.scene(), language, player);
  if (reply.hint !== undefined) engine.markHint(reply.hint);
  if (reply.marking !== undefined) engine.change({ marking: reply.marking });
  return reply;
}
