import { PuzzleGame } from '../../engine/game';
import { dailyOrder } from './daily';
import { ordered, review, sample } from './deals';
import { interpret } from './interpret';
import { LINK } from './link';
import { narrate } from './narration';
import { OPTIONS } from './options';
import { apply, begin, known } from './rules';
import { SAVES } from './saves';
import { isSolved } from './survey';
import { Sonar } from './types';
import { boardOf } from './view';

const MARK_SOUNDS = { unknown: 'away', water: 'splash', ship: 'hit' } as const;

export const SONAR: PuzzleGame<Sonar> = {
  key: 'sonar',
  options: OPTIONS,
  dealOptions: ['side', 'grade'],
  link: LINK,
  saves: SAVES,
  par: 'no-help',
  words: narrate,

  deal: ({ side, grade }, seed) => ordered({ side, grade, seed }),
  daily: (date) => ordered(dailyOrder(date)),
  review,
  sample,
  tally: ({ state }) => ({ ships: state.found.length }),
  variantOf: ({ grade = 'ungraded', size }) => ({ rules: grade, size }),

  begin,
  known,
  interpret,
  apply,
  outcome: (position, _played, help) => (isSolved(known(position)) ? { result: help } : null),
  view: ({ state }, aids, language) => [boardOf(state, aids, language)],
  soundOf({ from, move, to }) {
    if (isSolved(to)) return { sound: 'win' };
    const [square] = move.squares;
    const isFound = to.found.length > from.found.length;
    return { sound: isFound ? 'sunk' : MARK_SOUNDS[to.marks[square]], square };
  },

  hintIn: ({ hint }) => hint?.square ?? null,
};
