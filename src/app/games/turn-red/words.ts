import { colorWords } from '../../core/color-words';
import { MAX_SIDE, MIN_SIDE, neighbors, Size, Square } from '../../core/grid';
import { squareName } from '../../core/square-names';
import type { Summary } from '../../engine/game';
import { count, DAILY, hintsUsed, quoted, SAMPLE_BOARD, sizeInWords } from '../../table/words';
import type { Settings } from '../../preferences/preferences';
import { countUnfinished, isSolved, Position } from './rules';
import { State } from './state';

export const TITLE = 'TurnRed';
export const SAVED_GAME_LABEL = 'TurnRed game';
export const RESULT_UNIT = 'Moves';
export const COMMANDS = {
  redo: 'Redo',
  restart: 'Restart',
  newGame: 'New game',
  solution: 'Show solution',
};
export const NOTES = { hint: 'hint', solution: 'press' };

export const NOTHING_TO_UNDO = 'Nothing to undo.';
export const NOTHING_TO_REDO = 'Nothing to redo.';
export const AT_START = 'This is the starting board.';
export const SOLUTION_HIDDEN = 'Solution hidden.';

export function wordsFor({ goalColor, otherColor }: Settings) {
  const [goal, other] = colorWords(goalColor, otherColor);
  return { goal, other };
}

function colorAt(position: Position, square: Square, settings: Settings): string {
  const { goal, other } = wordsFor(settings);
  return position.unfinished[square] ? other : goal;
}

const left = (position: Position, settings: Settings) =>
  `${countUnfinished(position)} ${wordsFor(settings).other} left.`;

const youWon = (state: State) => `You won in ${count(state.played, 'move')}`;

function flipped(position: Position, square: Square, settings: Settings): string {
  const name = (at: Square) => squareName(position.size, at, settings.letters);
  const pressed = `${name(square)}, ${colorAt(position, square, settings)}.`;
  if (settings.announcements === 'brief') return pressed;
  const others = neighbors(position.size, square).map(
    (at) => `${name(at)} ${colorAt(position, at, settings)}`,
  );
  return `${pressed} Also ${others.join(', ')}.`;
}

const VERBS = { press: '', undo: 'Undid ', redo: 'Redid ' };

export const moved = (
  how: keyof typeof VERBS,
  { position }: State,
  square: Square,
  settings: Settings,
) => `${VERBS[how]}${flipped(position, square, settings)} ${left(position, settings)}`;

export function won(state: State, square: Square, settings: Settings, par: number | null): string {
  const { hints, revealed } = state.attempt;
  const over = state.played - (par ?? 0);
  return [
    flipped(state.position, square, settings),
    `${youWon(state)}.`,
    par !== null && (over > 0 ? `That is ${over} over par.` : 'That is par!'),
    hintsUsed(hints),
    revealed && 'The solution was shown.',
  ]
    .filter(Boolean)
    .join(' ');
}

export const alreadyWon = (state: State) => `${youWon(state)}. New game deals another.`;

export const restarted = ({ position }: State, settings: Settings) =>
  `Back at the start. ${left(position, settings)}`;

export const dealt = (opening: string, { position }: State, settings: Settings) =>
  `${opening} ${sizeInWords(position.size)}. ${left(position, settings)}`;

export function status(state: State, settings: Settings, par: number | null): string {
  const progress = isSolved(state.position)
    ? `${youWon(state)}.`
    : `${count(state.played, 'move')}. ${left(state.position, settings)}`;
  return `${sizeInWords(state.position.size)}. ${progress}${par === null ? '' : ` Par ${par}.`}`;
}

export const hint = (size: Size, square: Square, toGo: number, { letters }: Settings) =>
  `Hint: press ${squareName(size, square, letters)}. ${count(toGo, 'move')} to go.`;

export const solutionShown = (toGo: number) =>
  `Solution shown: ${count(toGo, 'square')} to press, in any order.`;

export function summary(
  state: State,
  settings: Settings,
  par: number | null,
  isSample: boolean,
): Summary {
  const { goal, other } = wordsFor(settings);
  return {
    rules: isSample
      ? SAMPLE_BOARD
      : `A press flips a square and its four neighbors. Turn the whole board ${goal}.`,
    help: [
      `Turn the whole board ${goal}. A press flips a square between ${goal} (a check) and ${other} (a ring), and flips the squares above, below, left and right of it too.`,
      'The order of presses does not matter, and pressing a square twice changes nothing. Par is the fewest moves that solve the starting board.',
    ],
    counters: isSample
      ? []
      : [...(state.attempt.daily ? [DAILY] : []), `Moves: ${state.played}`, `Par: ${par ?? '…'}`],
    win: isSolved(state.position) && !isSample ? youWon(state) : null,
  };
}

export const LINK_FAULTS = {
  sizeForm: 'The size must be rows x columns, such as 5x5.',
  sizeRange: ({ rows, columns }: Size) =>
    `The size is out of range: ${count(rows, 'row')} by ${count(columns, 'column')}, where each must be ${MIN_SIDE} to ${MAX_SIDE}.`,
  noBoard: 'It has a size but no board.',
  notHex: (stray: string) =>
    `The board is not hex: it has ${quoted(stray)}, where only 0 to 9 and a to f belong.`,
  length: (size: Size, needed: number, found: number) =>
    `The board is the wrong length: ${sizeInWords(size)} takes ${count(needed, 'hex digit')}, not ${found}.`,
  padding: 'The board’s last digit marks squares beyond the end of the board.',
  solved: 'This board is already solved.',
  unsolvable: 'This board has no solution.',
};
