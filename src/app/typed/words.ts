import { Words } from '../core/language';
import { quoted } from '../core/words';
import { lists } from './phrases';
import type { Vocabulary } from './read-line';

const UNITS = 'one/won two/to/too three four/for/fore five six seven eight/ate nine'.split(' ');
const TEENS =
  'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const decade = (tens: string) => [
  [tens],
  ...lists(...UNITS).map((names) => names.map((unit) => `${tens} ${unit}`)),
];

/** A homophone is here only if it has one reading. "The" could be B, D or V, so it is not. */
const vocabulary: Vocabulary = {
  play: ['play', 'press', 'fire', 'flip', 'shoot', 'click', 'tap'],
  go: ['go', 'go to', 'goto', 'move to'],
  choose: ['choose', 'select', 'open'],
  directions: {
    up: ['up', 'move up'],
    down: ['down', 'move down'],
    left: ['left', 'move left'],
    right: ['right', 'write', 'move right'],
  },
  readOn: ['Read on', 'scroll down'],
  please: ['please', 'thanks', 'thank you'],
  choices: ['what can I say', 'what can I type', 'commands'],
  fillers: ['at', 'on', 'square'],
  mark: ['mark', 'set', 'as', 'is', 'with'],
  through: ['to', 'through', 'thru'],
  lines: { row: ['row'], column: ['column', 'col'] },
  letters: lists(
    ...(
      'alfa/alpha/ay/eh bravo/be/bee charlie/charley/see/sea/cee delta/dee echo/ee foxtrot/ef/eff ' +
      'golf/gee hotel/aitch/age india/eye juliett/juliet/jay kilo/kay lima/el/ell mike/em november/en ' +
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
    undo: ['un do', 'undue', 'undo that', 'take that back'],
    redo: ['re do', 'redo that'],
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

const EXAMPLES = 'Try “B2”, “play B2” or a command such as “status”.';

const english = {
  vocabulary,
  unknownWord: (word: string) =>
    `Nothing was played: ${quoted(word)} is not understood here. ${EXAMPLES}`,
  /** Each is given the name of the board's last square. */
  refusals: (last: string) => ({
    empty: `The field is empty. ${EXAMPLES}`,
    'too-long': `That is too long to be one move. ${EXAMPLES}`,
    'no-square': `Which square? The board runs from A1 to ${last}.`,
    'no-column': `That has no column letter. The board runs from A1 to ${last}.`,
    'no-row': `That has no row number. The board runs from A1 to ${last}.`,
    'not-one-square': 'Nothing was played. Name one square, with its letter and then its number.',
    'not-in-line': 'Nothing was played. The two squares must be in one row or one column.',
    'off-board': `That square is off the board, which runs from A1 to ${last}.`,
  }),
  /** These are about a control that is named by its label. */
  which: (names: readonly string[]) => `Which one? ${names.join('; ')}.`,
  badValue: (label: string, value: string) =>
    `Nothing has changed: ${label} cannot be ${quoted(value)}.`,
  tooLong: 'Nothing has changed: that line is too long.',
  noSuchLabel: 'Nothing here has that label. Try “close”, or “what can I say”.',
  labels: (labels: readonly string[]) => `Labels that you can use: ${labels.join(', ')}.`,
  state: (label: string, value: string) => `${label}: ${value}.`,
  on: 'on',
  off: 'off',
  examples: 'Try “B2”, “play B2”, “up” or “row 3”.',
  answer: 'Answer yes or no.',
  answerFirst: 'Answer yes or no first.',
  declined: 'Nothing has changed.',
};

declare module '../core/language' {
  interface Translation {
    typed: typeof english;
  }
}

export const TYPED_WORDS = new Words('typed', english);
