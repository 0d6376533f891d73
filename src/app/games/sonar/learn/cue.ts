import { Language } from '../../../core/language';
import { LetterStyle, squareName } from '../../../core/square-names';
import { Position } from '../puzzle';
import { hint } from '../solver/hint';
import { lineName } from '../solver/hint-text';
import { SONAR_LEARN_WORDS } from './words';

/** Where to look next, or how to mend a wrong mark. A lesson is so small that it needs no worker. */
export function cue(position: Position, language: Language, style: LetterStyle): string {
  const words = SONAR_LEARN_WORDS.in(language);
  const next = hint(position);
  if (!next) return '';
  const { square, mark, reason } = next;
  const name = squareName(position.puzzle.size, square, style);
  if (reason.code === 'wrong') return mark === 'ship' ? words.notWater(name) : words.notShip(name);
  return words.lookAt('line' in reason ? lineName(reason.line, language, style) : name);
}
