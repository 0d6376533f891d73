import { Words } from '../../../core/language';
import { capital, list } from '../../../core/words';

const english = {
  goalColor: 'Goal color',
  otherColor: 'Other color',
  thirdColor: 'Third color',
  presets: 'Presets',
  preset: (colors: readonly string[]) => capital(list(colors)),
  errors: {
    notColor: 'Type a hex color such as #0A0, or a color name such as teal.',
    sameColor: 'The two colors are the same, so you could not tell the squares apart.',
  },
  warnings: {
    everyone: 'These colors are hard to tell apart.',
    'color-blind': 'These colors are hard to tell apart with color blindness.',
  },
  thirdColorWarnings: {
    everyone: 'The third color is hard to tell from one of the others.',
    'color-blind': 'The third color is hard to tell from one of the others with color blindness.',
  },
  thirdGivesWay: (color: string) =>
    `This is too like another color, so Three colors will use ${color}.`,

  rules: 'Rules',
  /** The dialog has another "Classic", the fleet, and voice control must tell them apart. */
  classicRules: 'Classic rules',
  presses: {
    classic: 'A press flips a square and its four neighbors.',
    wrap: 'As Classic, and opposite edges touch.',
    diagonal: 'A press flips a square and its four diagonal neighbors.',
    three: 'A press steps colors on: third, other, goal, third.',
  },
  sides: (least: number, most: number) => `${least} to ${most} squares a side.`,
  rows: 'Rows',
  columns: 'Columns',
  shuffleMoves: 'Shuffle moves',
};

declare module '../../../core/language' {
  interface Translation {
    turnRedOptions: typeof english;
  }
}

export const TURN_RED_OPTIONS_WORDS = new Words('turnRedOptions', english);
