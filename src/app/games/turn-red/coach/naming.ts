import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { squareName } from '../../../core/square-names';
import { colorNames, Now } from '../narration';
import { COACH_WORDS } from './words';

export type Sight = Pick<Now, 'state' | 'settings'>;

/** "A1", "C1 twice" */
export const named = ({ state, settings }: Sight, squares: readonly Square[], language: Language) =>
  twiced(
    squares.map((square) => squareName(state.size, square, settings.letters)),
    language,
  );

/** Gives each name once, and says which came twice. */
export const twiced = (names: readonly string[], language: Language) =>
  [...new Set(names)].map((name) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : COACH_WORDS.in(language).twice(name),
  );

/** "A2 and B1 red; A1 blue" */
export const colored = (sight: Sight, squares: readonly Square[], language: Language) =>
  colorNames(sight.settings, language)
    .flatMap((color, step) => {
      const alike = squares.filter((square) => sight.state.steps[square] === step);
      const names = named(sight, alike, language);
      return names.length > 0 ? COACH_WORDS.in(language).change(names, color) : [];
    })
    .join('; ');
