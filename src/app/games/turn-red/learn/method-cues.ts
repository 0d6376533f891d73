import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { movesOnBoard, Progress } from '../../../engine/progress';
import { explain } from '../coach/explain';
import { colored, named, Sight } from '../coach/naming';
import { clear, nextToClear } from '../method/clearing';
import { methodsOf } from '../method/methods';
import { colorNames } from '../narration';
import { isSolved } from '../rules';
import { TurnRed } from '../types';
import { Advanced, standing } from './lessons';
import { METHOD_WORDS } from './method-words';

/** Explain's next step, with a pointer to Notes. It holds whatever has been pressed. */
function byMethod(sight: Sight, moves: readonly Square[], language: Language): string {
  const words = METHOD_WORDS.in(language);
  const { state } = sight;
  const step = explain(state, moves);
  if (!step) return '';
  const names = (...squares: Square[]) => named(sight, squares, language);
  if (step.kind === 'clear') return words.clear(names(step.square)[0], names(step.above)[0]);
  const [part] = methodsOf(state).filter(({ squares }) => squares.includes(step.square));
  if (nextToClear(state, part)) return words.restOfCure(names(...step.presses));
  const left = part.squares.filter((square) => state.steps[square]);
  return words.cure(colored(sight, left, language), names(...step.presses));
}

/** Clearing as far as it goes without winning; then Restart; then the lesson's presses, top row first. */
function byRestart(
  lesson: Advanced,
  turn: string,
  progress: Progress<TurnRed>,
  sight: Sight,
  language: Language,
): string {
  const words = METHOD_WORDS.in(language);
  const [part] = methodsOf(lesson.position);
  const { position, presses } = clear(lesson.position, part);
  const scouting = isSolved(position) ? presses.slice(0, -1) : presses;
  const moves = movesOnBoard(progress);
  const isOpener = (square: Square) => part.openers.includes(square);
  const isWithin = (squares: readonly Square[]) =>
    squares.filter((square) => moves.includes(square)).length === moves.length;

  // Restart leaves the moves for Redo, which tells it from the very start.
  const hasRestarted = moves.length === 0 && progress.moves.length >= scouting.length;
  if (!hasRestarted && isWithin(scouting))
    return moves.length < scouting.length ? byMethod(sight, moves, language) : turn;
  if (!isWithin(lesson.presses)) return words.offCourse;
  const { toPress } = standing(lesson, moves);
  if (!toPress.some(isOpener)) return byMethod(sight, moves, language);
  const ask = lesson.topic === 'quiet' && hasRestarted ? words.swap : words.first;
  return ask(named(sight, toPress.filter(isOpener), language));
}

/** What to do next on the first board of a lesson in the method. */
export function cue(
  lesson: Advanced,
  progress: Progress<TurnRed>,
  settings: Sight['settings'],
  language: Language,
): string {
  const sight = { state: progress.state, settings };
  const words = METHOD_WORDS.in(language).lessons(colorNames(settings, language))[lesson.topic];
  return 'turn' in words
    ? byRestart(lesson, words.turn, progress, sight, language)
    : byMethod(sight, movesOnBoard(progress), language);
}
