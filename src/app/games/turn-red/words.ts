import { colorWords } from '../../core/color-words';
import { Size, Square, squareCount } from '../../core/grid';
import { squareName } from '../../core/square-names';
import { count, quoted, sentences, sizeInWords } from '../../core/words';
import { GameWords, Scene } from '../../engine/game';
import { hintsUsed } from '../../engine/words';
import { Options } from './options';
import {
  countUnfinished,
  flippedBy,
  isRuleName,
  isSolved,
  Position,
  RULE_NAMES,
  RULE_SETS,
  RuleName,
  Solution,
} from './rules';

export type Now = Scene<Options, Position>;

export const RULE_TITLES: Record<RuleName, string> = {
  classic: 'Classic',
  wrap: 'Wrap-around',
  diagonal: 'Diagonal',
  three: 'Three colors',
};

export const WAYS = {
  levels: { label: 'Levels' },
  learn: { label: 'Learn', invitation: 'New here? Learn to play.' },
};

export const COMMANDS = {
  explain: {
    label: 'Explain',
    purpose: 'Gives the next step of clearing row by row, and why. It counts as help.',
  },
  whatIf: { label: 'What if', purpose: 'Says what a press here would flip.' },
  myPresses: { label: 'My presses', purpose: 'Marks and names the presses still in effect.' },
};

/** The squares of a hint or a solution. */
export const MARKED = 'marked';

export const NOTES = {
  hint: 'hint',
  solution: (times: number) => (times > 1 ? 'press twice' : 'press'),
  mine: (times: number) => (times > 1 ? 'pressed twice' : 'pressed'),
};

/** A different word for each color, by steps from the goal. The third never changes the first two. */
export function colorNames({ goalColor, otherColor, thirdColor }: Options): string[] {
  const names = colorWords(goalColor, otherColor);
  const third = [goalColor, otherColor]
    .map((color) => colorWords(thirdColor, color)[0])
    .find((name) => !names.includes(name));
  return [...names, third ?? 'third color'];
}

export const workState = ({ rules }: Position, settings: Options) =>
  rules === 'three' ? 'unfinished' : colorNames(settings)[1];

export const left = ({ state, settings }: Now) =>
  `${countUnfinished(state)} ${workState(state, settings)} left.`;

function rules({ state, settings }: Now): string {
  const [goal, other, third] = colorNames(settings);
  const press = {
    classic: 'flips a square and its four neighbors',
    wrap: 'flips a square and its four neighbors, and opposite edges touch',
    diagonal: 'flips a square and its four diagonal neighbors',
    three: `steps a square and its four neighbors on: ${third}, ${other}, ${goal}, ${third}`,
  };
  return `A press ${press[state.rules]}. Turn the whole board ${goal}.`;
}

const rulesInPlay = ({ state }: Now) => state.rules !== 'classic' && `${RULE_TITLES[state.rules]}.`;

const score = (played: number) => count(played, 'move');
const youWon = ({ played }: Now) => `You won in ${score(played)}`;

const verdict = ({ played, par, hints, revealed }: Now) =>
  sentences(
    par !== null && (played > par ? `That is ${played - par} over par.` : 'That is par!'),
    hintsUsed(hints),
    revealed && 'The solution was shown.',
  );

function flipped({ state, settings }: Now, square: Square): string {
  const names = colorNames(settings);
  const name = (at: Square) => squareName(state.size, at, settings.letters);
  const color = (at: Square) => names[state.steps[at]];
  const pressed = `${name(square)}, ${color(square)}.`;
  if (settings.announcements === 'brief') return pressed;
  const others = flippedBy(state.size, square, state.rules)
    .slice(1)
    .map((at) => `${name(at)} ${color(at)}`);
  return `${pressed} Also ${others.join(', ')}.`;
}

export const WORDS: GameWords<Options, Position, Solution> = {
  title: 'TurnRed',
  newGame: 'New game',
  reveal: 'Show solution',
  revealed(solution) {
    const { size } = new Set(solution);
    const twice = solution.length > size ? `, ${solution.length - size} of them twice` : '';
    return `Solution shown: ${count(size, 'square')} to press${twice}, in any order.`;
  },
  concealed: 'Solution hidden.',
  revealHelp: 'Marks every square still to press, and keeps up as you move. It counts as help.',
  resultUnit: 'Moves',
  variant: (name, size) =>
    name === 'classic' ? size : `${isRuleName(name) ? RULE_TITLES[name] : name} ${size}`,
  rules,
  rulesInPlay,
  help(now) {
    const [goal, other, third] = colorNames(now.settings);
    const hasThree = now.state.rules === 'three';
    return [
      `${rules(now)} A check is ${goal}, ${hasThree ? `a triangle is ${third}, ` : ''}and a ring is ${other}.`,
      `The order of presses does not matter, and pressing a square ${hasThree ? 'three times' : 'twice'} changes nothing. Par is the fewest moves that solve the starting board.`,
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
      rulesInPlay(now),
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
