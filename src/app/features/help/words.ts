import { KeyAction } from '../../board/board-keys';
import { Words } from '../../core/language';
import { CommandId } from '../../commands/command';

const keyLabels: Record<KeyAction, string> = {
  up: 'Move up',
  down: 'Move down',
  left: 'Move left',
  right: 'Move right',
  rowStart: 'Start of the row',
  rowEnd: 'End of the row',
  columnTop: 'Top of the column',
  columnBottom: 'Bottom of the column',
  first: 'First square',
  last: 'Last square',
  activate: 'Play this square',
};

/** The game describes `reveal`. */
const purposes: Record<Exclude<CommandId, 'reveal'>, string> = {
  undo: 'Takes back a move.',
  redo: 'Makes an undone move again.',
  restart: 'Goes back to the starting board. Redo brings the moves back.',
  hint: 'Marks a good square and moves to it. It counts as help.',
  newGame:
    'Deals a new puzzle in free play. It asks first if that would drop any moves, or if its key would take you out of another puzzle.',
  status: 'Says the size, your moves and what is left.',
  row: 'Reads the row that you are in.',
  column: 'Reads the column that you are in.',
  board: 'Reads the squares that matter.',
  around: 'Reads the four squares next to you.',
  next: 'Jumps forward to a square that needs work. Marked or likely squares come first.',
  previous: 'Jumps back to a square that needs work.',
  rowTones: 'Plays your row from left to right, with a tone for each square.',
  columnTones: 'Plays your column from top to bottom.',
  text: 'Shows one row a line and one character a square, for a braille display. You can play there.',
  otherGrid: 'Moves between the two seas of a battle.',
  goTo: 'Takes a typed or dictated square (C7), move (play C7) or command (hint).',
  repeat: 'Says the last message again.',
  messages: 'Lists the last 50 messages.',
  review: 'Steps through the finished game. It changes no result.',
  daily: 'Opens today’s puzzle, as the Daily tab does.',
  past: 'Shows a calendar of the days won, and opens any earlier day. A late win leaves the streak alone.',
  share: 'Copies a link to this puzzle.',
  open: 'Opens a link, or a board that you paste or type.',
  export: 'Saves your options, games and statistics as a file.',
  import: 'Replaces them with those in such a file, after asking.',
  help: 'Shows this page.',
  statistics: 'Shows your results, streaks and calendar.',
  options: 'Changes colors, sizes, the theme, speech, keys and switch scanning.',
};

const english = {
  title: (game: string) => `${game} help`,
  contents: 'Rules and keys',
  rules: 'Rules',
  letterKeysOn:
    'Letter keys work while the board has focus. With a screen reader, Tab into the board.',
  letterKeysOff: 'Letter keys are turned off in Options.',
  commands: 'Commands',
  onTheBoard: 'On the board',
  action: 'Action',
  key: 'Key',
  close: 'Close',
  sounds: {
    title: 'Learn the sounds',
    about:
      'Turn on Sounds in Options to hear these as you play. Each comes from its square’s side. The last four are tones of squares: the higher the row, the higher the tone. Shift+R and Shift+C play a row or a column.',
    samples: {
      toward: 'Tile turns to the goal',
      away: 'Tile turns away',
      splash: 'Miss',
      hit: 'Hit',
      sunk: 'Ship sunk',
      incomingSplash: 'Enemy misses',
      incomingHit: 'Enemy hits',
      incomingSunk: 'Enemy sinks your ship',
      win: 'Win',
      loss: 'Loss',
      edge: 'Edge of the board',
      work: 'Square to work on',
      urgent: 'Marked or likely square',
      done: 'Finished square or water',
      ship: 'Ship square',
    },
  },
  /** As a keyboard of this language has them. */
  keyNames: {
    Control: 'Ctrl',
    Meta: 'Cmd',
    Shift: 'Shift',
    Enter: 'Enter',
    Space: 'Space',
    Delete: 'Delete',
    Backspace: 'Backspace',
    Home: 'Home',
    End: 'End',
    PageUp: 'Page Up',
    PageDown: 'Page Down',
    ArrowUp: 'Up arrow',
    ArrowDown: 'Down arrow',
    ArrowLeft: 'Left arrow',
    ArrowRight: 'Right arrow',
    '?': 'Question mark',
  },
  keyLabels,
  purposes,
  /** Controls that are not commands of the table. */
  otherControls: {
    freePlay: { label: 'Free play', purpose: 'Your own game, dealt to your options.' },
    daily: {
      label: 'Daily',
      purpose: 'One puzzle a day, the same for everyone. Win each to build a streak.',
    },
    levels: {
      label: 'Levels',
      purpose: 'In TurnRed, 150 puzzles from easy to hard, with stars to earn.',
    },
    learn: {
      label: 'Learn',
      purpose:
        'In TurnRed and Sonar, short lessons. It resumes at the first unfinished one, and Lessons lists them all.',
    },
    versus: {
      label: 'Versus',
      purpose: 'In Battleship, a battle against the computer or a friend.',
    },
    askTheBoard: {
      label: 'Ask the board',
      purpose: 'Holds the questions, such as Status and This row.',
    },
    more: { label: 'More', purpose: 'Holds the commands that you need less often.' },
    shareResult: {
      label: 'Share result',
      purpose:
        'After a win, copies or shares your result with the link. Your friend sees the result to beat.',
    },
    moveBoard: { label: 'Move board', purpose: 'On a wide window, drag it or use the arrow keys.' },
    speakAloud: {
      label: 'Speak aloud',
      purpose:
        'In Options. Gridplay speaks each square, control and message, with no screen reader. Any key cuts it short.',
    },
    switchScanning: {
      label: 'Switch scanning',
      purpose:
        'In Options. With one switch, a highlight steps by itself, and Space, Enter or a click chooses. With two, Space steps and Enter chooses. Escape turns it off.',
    },
  },
};

declare module '../../core/language' {
  interface Translation {
    help: typeof english;
  }
}

export const HELP_WORDS = new Words('help', english);
