import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { squareName } from '../../../core/square-names';
import { sentences } from '../../../core/words';
import { Preferences } from '../../../preferences/preferences';
import { colorNames } from '../narration';
import { Options } from '../options';
import { Lesson, standing } from './lessons';
import { LEARN_WORDS } from './words';

/** What the lesson says after a move. */
export function react(
  lesson: Lesson,
  moves: readonly Square[],
  isWon: boolean,
  settings: Options & Preferences,
  language: Language,
): string {
  const { topic, position } = lesson;
  const words = LEARN_WORDS.in(language);
  const colors = colorNames(settings, language);
  const { slip, cue, learned } = words.lessons(colors)[topic];
  if (isWon) return learned;

  const name = (square: Square) => squareName(position.size, square, settings.letters);
  const { toPress, stray } = standing(lesson, moves);
  const wrong = moves.findLast((square) => stray.includes(square));
  if (wrong !== undefined)
    return sentences(wrong === moves.at(-1) && slip, words.takeBack(name(wrong)));

  const [next] = toPress;
  const above = next - position.size.columns;
  const isClearing = (topic === 'rows' || topic === 'bottom') && above >= 0;
  return isClearing ? words.clearBelow(name(next), name(above), colors[1]) : cue(name(next));
}
