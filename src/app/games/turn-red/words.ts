import { colorWords } from '../../core/color-words';
import { neighbors, Size, Square, squareCount } from '../../core/grid';
import { squareName } from '../../core/square-names';
import { count, quoted, sentences, sizeInWords } from '../../core/words';
import { GameWords, Scene } from '../../engine/game';
import { hintsUsed } from '../../engine/words';
import { Options } from './options';
import {
  countUnfinished,
  isSolved,
  Position,
  RULE_NAMES,
  RULE_SETS,
  RuleName,
  Solution,
} from './rules';

type Now = Scene<Options, Position>;

export const NOTES = { hint: 'hint', solution: 'press' };

export function wordsFor({ goalColor, otherColor }: Options) {
  const [goal, other] = colorWords(goalColor, otherColor);
  return { goal, other };
}

const left = ({ state, settings }: Now) =>
  `${countUnfinished(state)} ${wordsFor(settings).other} left.`;

const score = (played: number) => count(played, 'move');
const youWon = ({ played }: Now) => `You won in ${score(played)}`;

const verdict = ({ played, par, hints, revealed }: Now) =>
  sentences(
    par !== null && (played > par ? `That is ${played - par} over par.` : 'That is par!'),
    hintsUsed(hints),
    revealed && 'The solution was shown.',
  );

function flipped({ state, settings }: Now, square: Square): string {
  const { goal, other } = wordsFor(settings);
  const name = (at: Square) => squareName(state.size, at, settings.letters);
  const color = (at: Square) => (state.steps[at] ? other : goal);
  const pressed = `${name(square)}, ${color(square)}.`;
  if (settings.announcements === 'brief') return pressed;
  const others = neighbors(state.size, square).map((at) => `${name(at)} ${color(at)}`);
  return `${pressed} Also ${others.join(', ')}.`;
}

export const WORDS: GameWords<Options, Position, Solution> = {
  title: 'TurnRed',
  newGame: 'New game',
  reveal: 'Show solution',
  revealed: ({ length }) => `Solution shown: ${count(length, 'square')} to press, in any order.`,
  concealed: 'Solution hidden.',
  revealHelp: 'Marks every square still to press, and keeps up as you move. It counts as help.',
  resultUnit: 'Moves',
  variant: (_, size) => size,
  rules: ({ settings }) =>
    `A press flips a square and its four neighbors. Turn the whole board ${wordsFor(settings).goal}.`,
  help({ settings }) {
    const { goal, other } = wordsFor(settings);
    return [
      `Turn the whole board ${goal}. A press flips a square between ${goal} (a check) and ${other} (a ring), and flips the squares above, below, left and right of it too.`,
      'The order of presses does not matter, and pressing a square twice changes nothing. Par is the fewest moves that solve the starting board.',
    ];
  },
  counters: ({ played, par, state }) => [
    { label: 'Moves', value: played },
    { label: 'Par', value: par ?? '…' },
    { label: 'Left', value: countUnfinished(state) },
  ],
  left,
  youWon,
  score,
  verdict,
  status: (now) =>
    sentences(
      `${sizeInWords(now.state.size)}.`,
      isSolved(now.state) ? `${youWon(now)}.` : `${count(now.played, 'move')}. ${left(now)}`,
      now.par !== null && `Par ${now.par}.`,
    ),
  moved: (now, square) => `${flipped(now, square)} ${left(now)}`,
  won: (now, square) => `${flipped(now, square)} ${youWon(now)}. ${verdict(now)}`,
  hint: ({ state, settings }, solution) =>
    `Hint: press ${squareName(state.size, solution[0], settings.letters)}. ${count(solution.length, 'move')} to go.`,
};

export const LINK_FAULTS = {
  sizeForm: 'The size must be rows x columns, such as 5x5.',
  sizeRange: ({ rows, columns }: Size, rules: RuleName = 'classic') =>
    `The size is out of range: ${count(rows, 'row')} by ${count(columns, 'column')}, where each must be ${RULE_SETS[rules].minSide} to ${RULE_SETS[rules].maxSide}.`,
  noBoard: 'It has a size but no board.',
  notHex: (stray: string) =>
    `The board is not hex: it has ${quoted(stray)}, where only 0 to 9 and a to f belong.`,
  length: (size: Size, needed: number, found: number) =>
    `The board is the wrong length: ${sizeInWords(size)} takes ${count(needed, 'hex digit')}, not ${found}.`,
  rules: (name: string) =>
    `The rules must be one of ${RULE_NAMES.join(', ')}, not ${quoted(name)}.`,
  noSquares: 'It has a size but no squares.',
  notStep: (stray: string, colors: number) =>
    `The board has ${quoted(stray)}, where only 0 to ${colors - 1} belong.`,
  squares: (size: Size, found: number) =>
    `The board is the wrong length: ${sizeInWords(size)} takes ${squareCount(size)} digits, not ${found}.`,
  padding: 'The board’s last digit marks squares beyond the end of the board.',
  solved: 'This board is already solved.',
  unsolvable: 'This board has no solution.',
};
