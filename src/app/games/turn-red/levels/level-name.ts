import { Language } from '../../../core/language';
import { TURN_RED_WORDS } from '../words';
import { Level } from './levels';
import { LEVELS_WORDS } from './words';

/** "Classic, level 12" */
export const levelName = ({ pack, number }: Level, language: Language): string =>
  LEVELS_WORDS.in(language).level(TURN_RED_WORDS.in(language).ruleTitles[pack], number);
