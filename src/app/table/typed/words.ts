import { Size } from '../../core/grid';
import { quoted } from '../../core/words';
import type { Question } from '../../platform/dialogs/confirm-dialog';
import { squareRange } from '../words';
import type { Fault, Vocabulary } from './read-line';

const lists = (...items: string[]) => items.map((item) => item.split('/'));

const UNITS = 'one/won two/to/too three four/for/fore five six seven eight/ate nine'.split(' ');
const TEENS =
  'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const decade = (tens: string) => [
  [tens],
  ...lists(...UNITS).map((names) => names.map((unit) => `${tens} ${unit}`)),
];

/** A homophone is here only if it has one reading. "The" could be B, D or V, so it is not. */
export const VOCABULARY: Vocabulary = {
  play: ['play', 'press', 'fire', 'flip', 'shoot', 'click', 'tap'],
  go: ['go', 'go to', 'goto', 'move to'],
  fillers: ['at', 'on', 'square'],
  letters: lists(
    ...(
      'alfa/alpha/ay/eh bravo/be/bee charlie/charley/see/sea/cee delta/dee echo/ee foxtrot/ef/eff ' +
      'golf/gee hotel/aitch india/eye juliett/juliet/jay kilo/kay lima/el/ell mike/em november/en ' +
      'oscar/oh/owe papa/pea/pee quebec/cue/queue romeo/are sierra/ess tango/tea/tee uniform/you ' +
      'victor/vee whiskey/whisky/double-you x-ray/xray/ex yankee/why zulu/zed/zee'
    ).split(' '),
  ),
  numbers: [...lists('zero', ...UNITS, ...TEENS), ...decade('twenty'), ...decade('thirty')],
  homophones: new Map([
    ['before', 'B4'],
    ['benign', 'B9'],
    ['canine', 'K9'],
  ]),
  commands: {
    undo: ['un do', 'undue'],
    redo: ['re do'],
    newGame: ['new game', 'knew game'],
    row: ['row', 'read row'],
    column: ['column', 'read column'],
    board: ['board', 'read board', 'hole board'],
    around: ['around'],
    next: ['next', 'next square'],
    previous: ['previous', 'previous square'],
    repeat: ['repeat'],
    daily: ['daily'],
    statistics: ['stats'],
    options: ['settings'],
  },
  close: ['close', 'cancel'],
  yes: ['yes', 'yeah', 'yep'],
  no: ['no', 'know', 'nope'],
};

const EXAMPLES = 'Try “B2”, “play B2” or a command such as “hint”.';

export function refusal(fault: Fault, size: Size): string {
  switch (fault.fault) {
    case 'empty':
      return `The field is empty. ${EXAMPLES}`;
    case 'too-long':
      return `That is too long to be one move. ${EXAMPLES}`;
    case 'unknown-word':
      return `Nothing was played: ${quoted(fault.word)} is not understood here. ${EXAMPLES}`;
    case 'no-square':
      return `Which square? The board runs from ${squareRange(size)}.`;
    case 'no-column':
      return `That has no column letter. The board runs from ${squareRange(size)}.`;
    case 'no-row':
      return `That has no row number. The board runs from ${squareRange(size)}.`;
    case 'not-one-square':
      return 'Nothing was played. Name one square, with its letter and then its number.';
    case 'off-board':
      return `That square is off the board, which runs from ${squareRange(size)}.`;
  }
}

export const cursorAt = (name: string, state: string) => `${name}, ${state}.`;
export const asked = ({ title, text }: Question) => `${title} ${text} Answer yes or no.`;
export const unanswered = ({ title }: Question) => `Answer yes or no first. ${title}`;
export const DECLINED = 'Nothing has changed.';
