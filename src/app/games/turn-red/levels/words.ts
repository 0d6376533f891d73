import { sizeCode } from '../../../core/grid';
import { count, sentences } from '../../../core/words';
import { RuleName } from '../rules';
import { RULE_TITLES } from '../words';
import { Level } from './levels';

export const LEVELS_HEADING = 'Levels';
export const HOW_STARS_WORK =
  'Three stars for par without help, two for within four moves of par without help, and one for any win.';
export const ALL_LEVELS = 'All levels';
export const NEXT_LEVEL = 'Next level';

export const levelName = ({ pack, number }: Level) => `${RULE_TITLES[pack]}, level ${number}`;
export const earned = (stars: number) => `${count(stars, 'star')}.`;

export const packHeading = (pack: RuleName, stars: number, levels: number) =>
  `${RULE_TITLES[pack]}: ${stars} of ${levels * 3} stars`;

export const listedLevel = (level: Level, stars: number, isUnderWay: boolean) =>
  sentences(
    `Level ${level.number}, ${sizeCode(level.position.size)}, par ${level.par},`,
    stars > 0 ? count(stars, 'star') : 'not won',
    isUnderWay && '(in progress)',
  );

export const RESET_QUESTION = {
  title: 'Reset all stars?',
  text: 'The stars of every level will be erased for good.',
  no: 'Keep stars',
  yes: 'Reset',
};
export const STARS_RESET = 'Stars reset.';
export const NOT_RESET = 'Stars could not be reset: the browser’s database is blocked.';
