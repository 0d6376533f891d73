import { Size, squareCount } from '../../board/geometry';
import { Words } from '../../core/language';
import { count, quoted, sizeInWords } from '../../core/words';

/** The words for the player's colors: by default "red", "blue" and "yellow". */
export type ColorNames = readonly [goal: string, other: string, third: string];

const english = {
  newGame: 'New game',
  levels: 'Levels',
  invitation: 'New here? Learn to play.',
  commands: {
    explain: {
      label: 'Explain',
      purpose: 'Gives the next step of clearing row by row, and why. It counts as help.',
    },
    notes: { label: 'Notes', purpose: 'The method for these rules and this size. It is not help.' },
    whatIf: { label: 'What if', purpose: 'Says what a press here would flip.' },
    myPresses: { label: 'My presses', purpose: 'Marks and names the presses still in effect.' },
  },
  reveal: 'Show solution',
  revealHelp: 'Marks every square still to press, and keeps up as you move. It counts as help.',
  revealed: (squares: number, twice: number) =>
    squares === 1
      ? `Solution shown: 1 square to press${twice ? ' twice' : ''}.`
      : `Solution shown: ${squares} squares to press${twice ? `, ${twice} of them twice` : ''}, in any order.`,
  concealed: 'Solution hidden.',

  /** These follow the color in a square's name. */
  notes: {
    hint: 'hint',
    press: 'press',
    pressTwice: 'press twice',
    pressed: 'pressed',
    pressedTwice: 'pressed twice',
  },
  /** What the jump keys stop at, where that is not simply the other color. */
  marked: 'marked',
  unfinished: 'unfinished',
  thirdColor: 'third color',

  ruleTitles: {
    classic: 'Classic',
    wrap: 'Wrap-around',
    diagonal: 'Diagonal',
    three: 'Three colors',
  },
  presses: ([goal, other, third]: ColorNames) => ({
    classic: 'A press flips a square and its four neighbors.',
    wrap: 'A press flips a square and its four neighbors, and opposite edges touch.',
    diagonal: 'A press flips a square and its four diagonal neighbors.',
    three: `A press steps a square and its four neighbors on: ${third}, ${other}, ${goal}, ${third}.`,
  }),
  goal: (goal: string) => `Turn the whole board ${goal}.`,
  marks: ([goal, other, third]: ColorNames, hasThree: boolean) =>
    `A check is ${goal}, ${hasThree ? `a triangle is ${third}, ` : ''}and a ring is ${other}.`,
  orderAndPar: (hasThree: boolean) =>
    `The order of presses does not matter, and pressing a square ${hasThree ? 'three times' : 'twice'} changes nothing. Par is the fewest moves that solve the starting board.`,

  counters: { moves: 'Moves', par: 'Par', left: 'Left' },
  colorLeft: (squares: number, color: string) => `${squares} ${color} left.`,
  unfinishedLeft: (squares: number) => `${squares} unfinished left.`,
  /** The neighbors that a press changed: "A2 red, B1 blue". */
  also: (others: string) => `Also ${others}.`,
  score: (moves: number) => count(moves, 'move'),
  par: (par: number) => `Par ${par}.`,
  youWon: (moves: number) => `You won in ${count(moves, 'move')}`,
  atPar: 'That is par!',
  overPar: (moves: number) => `That is ${moves} over par.`,
  solutionWasShown: 'The solution was shown.',
  hint: (square: string, moves: number) => `Hint: press ${square}. ${count(moves, 'move')} to go.`,

  link: {
    sizeForm: 'The size must be rows x columns, such as 5x5.',
    sizeRange: ({ rows, columns }: Size, least: number, most: number) =>
      `The size is out of range: ${count(rows, 'row')} by ${count(columns, 'column')}, where each must be ${least} to ${most}.`,
    noBoard: 'The link has a size but no board.',
    notHex: (stray: string) =>
      `The board is not hex: it has ${quoted(stray)}, where only 0 to 9 and a to f belong.`,
    length: (size: Size, needed: number, found: number) =>
      `The board is the wrong length: ${sizeInWords(size)} takes ${count(needed, 'hex digit')}, not ${found}.`,
    rules: (name: string, known: readonly string[]) =>
      `The rules must be one of ${known.join(', ')}, not ${quoted(name)}.`,
    noSquares: 'The link has a size but no squares.',
    notStep: (stray: string, colors: number) =>
      `The board has ${quoted(stray)}, where only 0 to ${colors - 1} belong.`,
    squares: (size: Size, found: number) =>
      `The board is the wrong length: ${sizeInWords(size)} takes ${squareCount(size)} digits, not ${found}.`,
    padding: 'The board’s last digit marks squares beyond the end of the board.',
    solved: 'This board is already solved.',
    unsolvable: 'This board has no solution.',
  },
};

declare module '../../core/language' {
  interface Translation {
    turnRed: typeof english;
  }
}

export const TURN_RED_WORDS = new Words('turnRed', english);
