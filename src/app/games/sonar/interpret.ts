import { Language } from '../../core/language';
import { sentences } from '../../core/words';
import { Input, Meaning, Scene } from '../../engine/game';
import { nameOf } from './narration';
import { lineToFill, NEXT_MARK, paint, spread } from './rules';
import { Sonar } from './types';
import { SONAR_WORDS } from './words';

export function interpret(
  now: Scene<Sonar>,
  { square, verb, extent }: Input<Sonar>,
  language: Language,
): Meaning<Sonar> {
  const words = SONAR_WORDS.in(language);
  const { state } = now;
  const orNothing = (move: Sonar['move']) =>
    move.squares.length > 0 ? { move } : { says: words.nothingToMark };
  if (verb === 'fill')
    return orNothing(spread(state, 'water', square, extent ?? lineToFill(state, square)));
  if (extent !== undefined)
    return orNothing(verb ? spread(state, verb, square, extent) : paint(state, square, extent));

  const was = state.marks[square];
  const mark = verb ?? NEXT_MARK[was];
  const isGiven = state.puzzle.givens[square] !== null;
  if (!isGiven && mark !== was) return { move: { squares: [square], mark } };
  const name = `${nameOf(now, square)}, ${words.marks[was]}.`;
  return { says: sentences(name, isGiven ? words.isGiven : words.unchanged) };
}
