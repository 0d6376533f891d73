import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { squareName } from '../../../core/square-names';
import { sentences } from '../../../core/words';
import { Preferences } from '../../../preferences/preferences';
import { colorNames } from '../narration';
import { Options } from '../options';
import { Basic, standing } from './lessons';
import { LEARN_WORDS } from './words';

/** What one of the first lessons says after a move. */
export function react(
  lesson: Basic,
  moves: readonly Square[],
  settings: Options & Preferences,
  language: Language,
): string {
  const { topic, position } = lesson;
  const words = LEARN_WORDS.in(language);
  const colors = colorNames(settings, language);
  const { slip, cue } = words.lessons(colors)[topic];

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
